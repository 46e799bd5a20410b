name = 橋をかけろ

bridges = 島と島を縦か横の橋で結びます。橋は 2 本までで、交差はできません。
numbers = 島の数字は、その島に架かる橋の本数です。
connected = すべての島をひとつながりにします。
pointing = 島からドラッグやフリックをするか、島の間をクリックすると、橋が 1 本、2 本、なしと変わります。右クリックか盤面の下のスイッチで「橋なし」の印を付けます。橋がそろった島はクリックでロックできます。
shift-bridge = 矢印キーと同時に：橋
space-bridge = 続けて矢印キー：橋
x-cross = 続けて矢印キー：橋なし
lock = ロックと解除

bridge = 橋
cross = 橋なし
build-prompt = 島からドラッグすると橋が架かります。もう一度で 2 本になります。
cross-prompt = 島からドラッグして、橋の架からない方向に印を付けます。
frozen = ロックされた島があります。島をクリックするか L キーで解除できます。
not-finished = 橋がそろった島だけをロックできます。
no-island = その方向に島はありません。

island = { $clue } の島、橋は { $bridges } 本。
locked = ロック中。
link = { $direction }の { $clue }：{ $state }。
up = 上
right = 右
down = 下
left = 左
no-bridge = 橋はまだなし
one-bridge = 橋 1 本
two-bridges = 橋 2 本
crossed-out = 橋なしの印
blocked = ほかの橋で通れない
