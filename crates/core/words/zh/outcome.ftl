solved = 谜题已解开。
contradiction = 出现矛盾，因此无解。
ambiguous = 没有更多能确定的了：此题有多个解。
stuck = 已启用的规则无法再推进。
unknown = 讲解尚未完成。
