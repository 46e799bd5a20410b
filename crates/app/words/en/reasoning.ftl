### Following one step of an explanation, in Hint and in Watch.

if = if
suppose = Suppose that { $claim }.
suppose-shape = Suppose that the island is finished as it is drawn in pencil.
therefore = So { $claim }.
goal = To show: { $claim }.
notice = First, in pencil: { $reason }
case = Case { $number } of { $total }: { $reason }
link = { $number }. { $reason }
back = Previous part of the reason
on = Next part of the reason

upshot = { $count ->
    [0] It breaks a rule at once. { $fault }
    [one] One step later it breaks a rule. { $fault }
   *[other] { $count } steps later it breaks a rule. { $fault }
    }
