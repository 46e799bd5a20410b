logic = 手筋
search = 探索
view = 見るもの
from-marks = 自分の印から始める
starting = 「一手」で最初の推理を表示します。盤面の好きな場所を選ぶと、そこが決まる理由がわかります。
beginning = 開始
instructions = 左右の矢印キーで1手ずつ移動し、スペースキーで再生・一時停止します。
thinking = 次の手を考えています…
interrupted = ソルバーが途中で止まりました。
retry = やり直す

controls = 再生操作
to-start = 最初へ
back = 戻る
play = 再生
pause = 一時停止
forward = 進む
to-end = 最後へ
timeline = 再生位置
speed = 速さ
per-second = 毎秒 { $count } 手
reading = ゆっくり
flat-out = 最高速

shortcuts = キーボード操作

key-play = 再生・一時停止
key-step = 1手戻る・進む
key-jump = 前後の難所、または木の節点へ
key-what-if = 仮置きの中で戻る・進む
key-ends = 最初・最後へ
key-speed = 遅く・速く
from-link = リンクが作られたときの盤面です。今の Shima は手順が異なるため、ここから続けます。
earlier = これより前…
later = これより後…
wrong-start = 出発点の書き込みに間違いがあるため、この手順は矛盾で終わります。
from-clues = 問題の最初から始める
stop-asking = 質問を終える
key-stop-asking = 「なぜ？」を終える

animation = アニメーションとして保存
first-moment = 開始
last-moment = 終了
save-gif = GIF を保存
about-animation = 番号はタイムラインのものです。選んだ速さ（最大で毎秒 5 手）で再生されます。
bad-stretch = { $first } から { $last } までの番号を2つ、小さい順に、差が { $most } 以内になるように入力してください。
recording = 記録中…
