### Japanese. Model-translated, and no native speaker has checked it. Corrections are welcome.
###
### Glossary: tic-tac-toe マルバツゲーム; classic 基本ルール; vanish 消えるルール; move 手; round ラウンド;
### match 試合; rematch 再戦; take-back 待った; Undo 戻す; slip 見落とし; mistake ミス; draw 引き分け; stalemate 決着なし;
### threat リーチ; fork ダブルリーチ; block 止める; line ライン; board ボード; square マス; centre 真ん中; corner 角; edge 辺;
### mark マーク; piece コマ; ring 輪; marked square 目印のマス; opener 先手; room 部屋; seat 席; lobby ロビー; device 端末;
### private link 秘密のリンク; review 振り返り; turning point 分かれ目; puzzle パズル; levels 弱い, ふつう, 強い, 最強.
### Ultimate スーパールール; small board 小さいボード; to win a board 取る; closed 終わった; chance 勝率; estimate 予想; proved 確定.
### Helper お助け役; piece (the animal or shape that a player picks) コマ; badge バッジ.
### Tournament 大会 (トーナメント means a knockout); game (one round of a tournament) 対戦; organiser 主催者;
### a tournament's player 参加者; door 受付; to claim the win 自分の勝ちにする.
### The daily puzzle is 日替わりパズル, on any date. Spelling is ordinary, with everyday kanji, not children's kana.
### The computer is CPU and the players are 1P and 2P, because コンピューター and プレイヤー1 are too wide for a name.


## The language picker

language-name = 日本語
language-label = 言語
language-note = この日本語訳はAIモデルが作りました。間違いがあれば、ぜひ教えてください。


## Shared words

site-name = マルバツゲーム
page-title = { $title } · { site-name }
site-preview = 基本ルール、消えるルール、スーパールールを、スマホ1台でも、2台でも、CPUとでも遊べます。登録も広告も時間制限もありません。
app-description = スマホ1台でも、2台でも、CPUとでも遊べます。
guides = ガイド
rules = ルール
strategy = 勝ち方
play = 遊ぶ
start-new-game = 新しいゲームを始める
back-to-room = 部屋に戻る

unnamed-player = { $number }P
namesake = ({ $number })
computer = CPU
player = { $name }
versus = { $first } 対 { $second }

variant = { $variant ->
   *[classic] 基本ルール
    [vanish] 消えるルール
    [ultimate] スーパールール
}

square = { $square ->
    [top-left] 左上
    [top-middle] 上の真ん中
    [top-right] 右上
    [middle-left] 左の真ん中
   *[centre] 真ん中
    [middle-right] 右の真ん中
    [bottom-left] 左下
    [bottom-middle] 下の真ん中
    [bottom-right] 右下
}

line = { $line ->
   *[top-row] 上の横ライン
    [middle-row] 真ん中の横ライン
    [bottom-row] 下の横ライン
    [left-column] 左の縦ライン
    [middle-column] 真ん中の縦ライン
    [right-column] 右の縦ライン
    [falling-diagonal] 左上からの斜めライン
    [rising-diagonal] 右上からの斜めライン
}


## The board, spoken

board = ボード
diagram = ボード。
diagram-empty = 何も置かれていません。
full-stop = 。
square-empty = { square }、空き
square-marked = { square-empty }、目印つき
square-taken = { square }、{ $mark }
square-doomed = { square-taken }、次に消えます
square-ageing = { $count ->
    [1] { square-taken }、いちばん古いコマ
   *[other] { square-taken }、あと{ $count }回で消えます
}
square-winning = { square-taken }、そろったライン
worth-win = <spoken>{ $caption }：</spoken><b>勝ち</b> あと{ $count }手 <small>{ $mark }から見て</small>
worth-draw = <spoken>{ $caption }：</spoken><b>引き分け</b> <small>{ $mark }から見て</small>
worth-loss = <spoken>{ $caption }：</spoken><b>負け</b> あと{ $count }手 <small>{ $mark }から見て</small>


## The rules page

explore = 調べる<spoken>（この場面：{ $caption }）</spoken>
learn-to-win = 勝ち方を見る
rules-preview = マルバツゲームの遊び方：基本ルール、消えるルール、スーパールール
rules-heading = 遊び方
rules-lead = 交代でマスにマークを置きます。自分のマークを3つ並べてラインを作ったら、そのラウンドは勝ちです。
rules-classic-heading = 基本ルール
rules-classic = 先に置く人（先手）がX、もう1人がOです。埋まっているマスには置けません。ラインができないまま9マスが全部埋まったら、引き分けです。最後の9手目でラインができたときも、勝ちになります。
rules-classic-win = 3つそろって、Xの勝ちです。
rules-classic-draw = 全部埋まってもラインがないので、引き分けです。
rules-lines-heading = ラインは8本
rules-lines = 横が3本、縦が3本、斜めが2本です。
rules-not-lines-heading = ラインにならない形
rules-not-lines = ラインは、ボードの端から端までまっすぐです。角で曲がったり、途中で折れたり、端から出て反対側につながったりはしません。
rules-vanish-heading = 消えるルール
rules-vanish = 基本ルールでは、上手な人同士だといつも引き分けです。消えるルールでは、置いておけるコマは1人3つまで。4つ目を置くと、自分のいちばん古いコマが消えます。コマは古くなるほど小さくなり、下の点の数で、自分の番があと何回来たら消えるかがわかります。次に消えるコマには、点線の輪がつきます。
rules-vanish-order = 置く場所を選んでいる間は、そのコマがまだマスにあるので、そこには置けません。選ぶとまずそのコマが消え、次に新しいコマが置かれ、そのあとでラインができたかどうかを見ます。
rules-miscount-heading = みんなが勘違いするライン
rules-miscount-before = Xの番です。左の縦ラインで勝てそうですが、左上のXには輪がついています。
rules-miscount-after = Xが左の真ん中に置くと、左上のXが消えます。並んだのは3つではなく、2つだけです。しかも、今度はOが目印のマスで勝てます。
rules-stalemate = ボードが全部埋まることはないので、60手でラインができなければ「決着なし」で、引き分けになります。ちょうど60手目でラインができたら、勝ちです。
rules-matches-heading = 試合と先手の決め方
rules-matches = 試合は、決めた点数（1点、2点、3点のどれか）を先に取った人の勝ちです。ラウンドに勝つと1点で、引き分けでは点は入りません。基本ルールで引き分けたあとは、タップ1回で、点数はそのままに次のラウンドを消えるルールで始められます。
rules-openers = 最初のラウンドは1Pが先手で、そのあとは交代です。ロビーで「{ opener-loser }」を選ぶと、ラウンドに負けた人が次の先手になり、引き分けなら先手を交代します。再戦では、試合に負けた人が先手です。CPUとの試合では、先手はいつも交代です。交代のときは、再戦の最初の先手も試合ごとに交代します。
rules-colours = 先手はいつもXなので、自分のマークはラウンドによって変わります。自分の色は変わりません。
rules-child-heading = 子どもと遊ぶ
rules-piece = <b>コマを選びましょう。</b>ボードの上にある自分のカードをタップして、動物や形を選びます。どちらが先手でも、自分のコマはどのラウンドでも同じです。コマは、名前といっしょに端末が覚えます。
rules-helper = <b>お助け役</b>は、1つの画面で遊ぶときやCPUと遊ぶときに、同じカードでオンにできます。その人の番になると、置けば勝てるマスや、止めないといけないマスを教えてくれます。
rules-takebacks-heading = 待った
rules-takebacks-people = <b>ふたりで遊ぶとき</b>は、押し間違えても2.5秒以内なら「待った」で取り消せます。試合が決まった手でも大丈夫です。先に相手に聞いてからにしましょう。相手が次の手を置いたら、もう取り消せません。2.5秒では短いときは、ロビーで待ったを「制限なし」にすると、次の手まで取り消せます。
rules-takebacks-computer = <b>CPUと遊ぶとき</b>は、いつでも「{ undo }」で待ったができます。1回押すたびに、自分の手と、そのあとのCPUの手を取り消します。使った回数は結果に出ます。
rules-slips-heading = 見落とし
rules-slips = 見落としとは、すぐに勝てたのに勝ちを逃すことや、止めることができたのに、相手が次の手で勝てるようにしてしまうことです。試合のまとめにはそれぞれの見落としの数が出て、振り返りでは置けばよかったマスがわかります。待ったで取り消した手は、見落としに数えません。
rules-computer-heading = CPU（コンピューター）
rules-easy-heading = 弱い
rules-easy = よく勝ちを逃したり、止め忘れたりします。<b>まずはこのレベルで練習しましょう</b>。あなたが見落としをしなければ、たいていのラウンドで勝てます。
rules-medium-heading = ふつう
rules-medium = 見落としはしませんが、先のことは考えません。<a>ダブルリーチ</a>で勝ちましょう。
rules-tough-heading = 強い
rules-tough = ふたりの手を合わせて4手先まで読みます。ダブルリーチには気づきますが、その準備の手には気づきません。
rules-hard-heading = 最強
rules-hard = 一度も間違えません。基本ルールでは、決して負けません。消えるルールには先手の必勝法があるので、「最強」は先手なら必ず勝ちます。でも、あなたが先手で一度も間違えなければ、「最強」でも負けます。
rules-ways-heading = いろいろな遊び方
rules-paper-heading = 紙で
rules-paper = 縦に2本、横に2本、線を引きます。消えるルールではコインを3枚ずつ使い、いつも自分のいちばん古いコインを空いているマスへ動かします。
rules-one-phone-heading = スマホ1台で
rules-one-phone = 「ふたりで」を選んで、スマホを渡し合いながら遊びます。
rules-two-devices-heading = 端末2台で
rules-two-devices = 「友だちと」を選んで、リンクを送るか、QRコードを見せます。スマホ1台で始めた試合も、メニューの「{ play-on-two }」でいつでも切り替えられます。
rules-keyboard-heading = キーボードで
rules-keyboard = まずTabキーでボードに移動します。そのあと、1から9のキーで置けます。番号は左上から、横書きの文を読む順です。矢印キーでマスを選んで、Enterキーで置くこともできます。待ったはUキーです。
rules-questions-heading = よくある質問
rules-first-player-question = 先手は必ず勝てますか？
rules-first-player-answer = 基本ルールでは、ふたりとも間違えなければ引き分けです。消えるルールなら必ず勝てますが、13手かかり、その手順を見つけられる人はわずかです。
rules-time-question = 時間制限はありますか？
rules-time-answer = 試合にはありません。時間をかけても、接続が切れても、負けにはなりません。大会では、あなたが1分間（スーパールールでは2分間）置かないと、相手は自分の勝ちにすることができます。
rules-closed-question = ページを閉じてしまいました。試合は消えますか？
rules-closed-answer = 消えません。同じブラウザでもう一度リンクを開くか、ロビーで「{ own-games }」をタップしてください。
rules-watching-question = どうして見ることしかできないのですか？
rules-watching-answer = 1つの席は1つのブラウザでしか使えず、チャットアプリの中のブラウザも、別のブラウザとして数えるからです。最初のブラウザで「{ private-heading }」を使うか、部屋を作った人に2Pの席を空けてもらってください。
rules-offline-question = オフラインでも遊べますか？
rules-offline-yes = 遊べます。このブラウザにはもうゲームが入っているので、スマホ1台での試合やCPUとの試合は、接続なしでできます。ホーム画面に追加すると、すぐに開けます。サーバーが必要なのは、大会と、端末2台での試合だけです。
rules-offline-iphone = iPhoneやiPadでは、ホーム画面に追加したゲームの試合は、Safariの試合とは別に保存されます。オフラインでも遊べるように、オンラインのときに一度ホーム画面から開いておいてください。
rules-offline-no = このブラウザとこのアドレスでは遊べません。オフラインで遊ぶには、安全な（httpsの）アドレスとJavaScript、それにゲームのファイルを保存できるブラウザが必要です。
rules-kept-heading = 保存されるもの
rules-kept-on-device = <b>あなたの端末には</b>、Cookieを2つ保存します。ブラウザを見分けるためのランダムな番号と、最近使った設定・名前・コマです。音を消したかどうかも、ブラウザが覚えています。言語を選んだときは、それもCookieに保存します。
rules-kept-progress = <b>パズルに挑戦したりCPUと対戦したりすると</b>、その成績を別のCookieに記録します。<a>パズルのページ</a>で、何が入っているかを確かめたり、消したりできます。
rules-kept-offline = <b>オフラインで遊べるように</b>、ブラウザには、ゲーム本体、最後に使った設定、サーバーにある最近の試合（スマホ1台での試合とCPUとの試合）のコピー、それに端末の中で始めた試合を50試合まで保存します。50試合を超えると、終わった試合の古いものから消えます。端末の中で始めた試合が、サーバーに保存されることはありません。これらの試合は、このサイトのデータを消すとなくなります。Safariでは、ゲームをホーム画面に追加していないと、1週間開かなかったときに消えることもあります。サーバーにある試合の途中で接続が切れたときは、オフラインで進めた分をあとでサーバーに送ります。
rules-kept-tournament = <b>大会では</b>、参加者の名前、ブラウザのランダムな番号、対戦の記録も、部屋と同じ期間だけサーバーに保存します。
rules-kept-on-server = <b>サーバーには</b>、部屋ごとの設定、名前、置いた手、点数と、席についたブラウザのランダムな番号、その秘密のリンクを保存します。保存する期間は部屋のページに書いてあり、それを過ぎると消します。アカウントもトラッキングもなく、ほかのサイトには何も送りません。


## The strategy page

explore-any = 好きな場面を調べる
strategy-preview = マルバツゲームの勝ち方
strategy-heading = 勝ち方
strategy-title = { strategy }：{ variant-summary }
strategy-lead = 勝てるときは勝つ。危ないときは止める。どちらでもなければ、リーチ（あと1つでそろう形）を同時に2つ作ることを狙いましょう。
strategy-squares-heading = いいマスはどこ？
strategy-squares = 真ん中を通るラインは4本、角は3本、辺（角と角の間）はたった2本です。だから基本ルールでは、まず真ん中、次に角を取りましょう。辺は、ほかにないときだけにします。ふたりとも間違えなければ、引き分けになります。
strategy-blocking-heading = 相手を止める
strategy-blocking = 置く前には毎回、相手のマークが2つあって、残りの1マスが空いているラインがないか、確かめましょう。
strategy-block = Oの番です。Xが斜めに2つあるので、Oは左下に置くしかありません。ほかのマスでは負けてしまいます。
strategy-forks-heading = ダブルリーチを作る
strategy-forks = ダブルリーチとは、リーチが同時に2つあることです。相手は1つしか止められないので、たいていのラウンドはこれで決まります。
strategy-fork-start = Xは真ん中を取りましたが、Oが取ったのは辺でした。Xが角を取ると、Oは止めるしかありません。
strategy-fork-join = Oが止めました。Xは次に、2本のラインが交わるマスを狙います。目印のマスなら、どちらでも大丈夫です。
strategy-fork-made = ダブルリーチです。Xは目印のマスのどちらでも勝てますが、Oは1つしか止められません。
strategy-second-heading = 相手が先手のとき
strategy-second = 基本ルールでは、正しく置けば、必ず引き分けにできます。真ん中が空いていれば真ん中を、空いていなければ角を取りましょう。そのあとは、次のことを上から順に見て、最初にできることをします。
strategy-step-win = ラインを作る。
strategy-step-block = 相手のリーチを止める。
strategy-step-force = 自分のリーチを作る。ただし、相手が止めに来るマスで、相手のダブルリーチができないときだけ。
strategy-step-fork = 相手がダブルリーチを作れるマスを先に取る。なければ、どのマスでもよい。
strategy-answer-centre = 相手が真ん中なら、角に置きます。辺では負けます。
strategy-answer-corner = 相手が角なら、真ん中に置きます。ほかはどこでも負けます。
strategy-answer-edge = 相手が辺のときも、真ん中に置きます。
strategy-corner-and-edge = Xは右上でダブルリーチを作れます。Oが目印のマスのどれかに置けば、Xは止めるしかなく、その手はダブルリーチになりません。左下に置くと、Xは右上で止めることになり、それがダブルリーチになってしまいます。
strategy-opposite-corners = 向かい合う2つの角を取られたら、辺に置きます。角に置くと、止めに来たXの手がダブルリーチになってしまいます。
strategy-vanish = 点が1つのコマはもうすぐ消えるので、それがないボードを思い浮かべましょう。下のコツには、それぞれパズルがついています。
strategy-decoy-heading = 使えるのは新しいコマ2つだけ
strategy-decoy = 輪のついた自分のコマは、新しいコマが置かれる前に消えるので、ラインには使えません。
strategy-decoy-puzzle = Xの番です。目印のマスで勝てそうですが、そのラインには輪のついたXが必要です。本当に勝てる手を見つけましょう。
strategy-false-threat-heading = 見せかけのリーチもある
strategy-false-threat = 相手のコマも、ボードに3つあるときは同じです。2つ並んでいても、片方が相手のいちばん古いコマなら、リーチではありません。止めに行って1手を無駄にしないようにしましょう。相手のコマがまだ2つのときは、どちらも消えないので、止める必要があります。
strategy-false-threat-puzzle = Xの番です。Oは目印のマスでそろいそうですが、その前に右上のOが消えます。止めなくていいこの1手を使って、勝ちましょう。
strategy-opening-heading = 最初は辺に置く
strategy-opening = 消えるルールでは、真ん中ではなく辺から始めましょう。そのあとは、XでもOでも、上の3つのコツを毎回確かめます。
solve-it = 解いてみる<spoken>：{ $caption }</spoken>
strategy-vanish-opening = 必ず勝てるのは辺だけで、13手かかります。真ん中や角では引き分けです。
strategy-trap-heading = 消えるルールのわな
strategy-trap = 置く前には毎回、次に消えるのはどのコマか、そのコマがラインをふさいでいないかを考えましょう。
strategy-trap-seen = Oの番です。真ん中のXはいちばん古いので、真ん中の縦ラインはリーチではありません。Oは右下に置きます。
strategy-trap-set = 斜めラインをふさいでいるのは、輪のついたXだけです。Xがどこに置いても、このコマは消えます。
strategy-trap-sprung = Xは縦ラインを狙いましたが、真ん中が空き、Oがそこに置いて勝ちました。


## The lobby

lobby-prompt = マスを押して開始
starting = 準備しています…
still-starting = 部屋を準備中です。
starting-slowly = 応答待ちです…
opponent-label = 誰と遊ぶ？
opponent-friend = ふたりで <small>1つの画面で</small>
opponent-link = 友だちと <small>別の端末で</small>
opponent-computer = CPUと <small>強さを選べる</small>
variant-label = ルール
variant-choice = { $variant ->
   *[classic] 基本 <small>3つ並べる</small>
    [vanish] 消える <small>1人3つまで</small>
    [ultimate] スーパー <small>ボード9つ</small>
}
target-label = 何点で勝ち
target-choice = { $target }点
level-label = CPUの強さ
level-choice = { $level ->
    [easy] 弱い
   *[medium] ふつう
    [tough] 強い
    [hard] 最強
}
step-choice = レベル{ $number }
step-beaten = { step-choice }、クリア済み
step-suggested = 次の目標：レベル{ $number }（全10段階）
name-label = { $number }Pの名前
name-prompt = 名前
settings-label = その他の設定
variant-summary = { $variant ->
   *[classic] 基本ルール
    [vanish] 消えるルール
    [ultimate] スーパールール
}
target-summary = { $target }点で勝ち
opener-summary = 負けた人が先手
first-summary = あなたが後手
takeback-summary = 待ったの時間制限なし
opener-label = 先手
first-you = あなた
opener-alternate = 交代で
opener-loser = 負けた人
takeback-label = 待った
takeback-timed = 制限あり <small>2.5秒まで</small>
takeback-untimed = 制限なし <small>次の手まで</small>
badges-heading = あなたのバッジ
beaten-in = { variant }で勝ったレベル：
held-hard = 「最強」と3回引き分け
own-games = あなたの試合
games-due = あなたの試合。あなたの番：{ $count }件
games-waiting = 待っている試合
games-finished = 終わった試合
games-none = このブラウザには、まだ試合がありません。
just-now = たった今
minutes-ago = { $count }分前
hours-ago = { $count }時間前
days-ago = { $count }日前
record-heading = CPUとのラウンド成績
record-won = 勝ち
record-lost = 負け
listed-your-move = あなたの番
listed-waiting = 友だちを待っています
forget-label = 「{ versus }」をリストから消す
forget-effect = リストからは消えますが、試合はリンクから開けます。
forget-confirm = 消す
lobby-promise = 登録も広告も時間制限もありません。

code-label = コードかリンクで参加
code-example = K7MQ-4XWD-2HNP
code-submit = 進む
find-heading = ゲームに参加する
find-help = コードはアルファベットと数字で、大会は6文字、部屋は12文字です。リンクをそのまま貼り付けることもできます。


## A private link

resume-title = ここで続ける
resume-preview-title = マルバツゲームの秘密のリンク
resume-preview = 遊びたい端末で開いてください。
resume-heading = この端末で続けますか？
resume-one-seat = 試合「{ versus }」の{ $name }の席を、この端末に移します。
resume-both-seats = 試合「{ versus }」の席を、2つともこの端末に移します。
resume-effect = 前の端末では見ることしかできなくなり、このリンクは使えなくなります。
resume-own = この席は、もうこの端末にあります。リンクはもう1台の端末で開いてください。
resume-opponents = これは{ $name }の秘密のリンクで、あなたはもう1つの席にいます。続けると両方があなたの席になり、{ $name }は見ることしかできなくなります。
resume-confirm = ここで続ける
resume-decline = 見るだけにする
resume-cancel = このままにする


## A room: titles and previews

title-invited = 招待されています
title-your-turn = あなたの番
title-turn-of = { $name }の番
title-round-over = ラウンド終了
title-match-over = 試合終了
invitation-preview-title = { $name }からマルバツゲームのお誘いです
invitation-preview-unnamed = マルバツゲームのお誘いです
invitation-preview = { settings }。リンクを開いて「{ join }」をタップしてください。登録はいりません。
turn-preview-title = { $name }の番です
turn-preview = マルバツゲーム「{ versus }」。リンクを開いて続きを遊びましょう。
match-preview-title = マルバツゲーム：{ versus }
match-preview = { settings }。リンクを開くと試合を見られます。登録はいりません。


## A room: above the board

score-label = 、{ $mark }、点数
tag-you = あなた
tag-away = 不在
tag-open = 空席
level-tag = { $level ->
    [easy] 弱い
   *[medium] ふつう
    [tough] 強い
    [hard] 最強
}
step-tag = Lv.{ $number }
round-number = ラウンド{ $number }
draw-count = 引分{ $count }回

your-turn = あなたの番です<spoken>。マークは{ $mark }です</spoken>
turn-of = { $name }の番です<spoken>。マークは{ $mark }です</spoken>
you-win = あなたの勝ち！
wins = { $name }の勝ち！
you-win-match = 試合はあなたの勝ち！
wins-match = 試合は{ $name }の勝ち！
a-draw = 引き分け
stalemate = 決着なし

you-miscounted = あなたのコマが消えて、そろいません。
miscounted = { $name }のコマが消えて、そろいません。
hint-unseated = あなたの席は、もうありません。
hint-invited = 招待されています。下から参加できます。
hint-tap-to-join = マスを押すと、参加してそこに置きます。
hint-freed = { $name }がいた席に、下から参加できます。
hint-predecessor = { $name }の席と点数を引き継ぎました。
hint-watching = 試合を見ています。
hint-waiting = 友だちを待っています。下で招待できます。
hint-guest-gone = { $name }の席が空きました。招待は下から。
hint-ring = 輪のついたコマは、次に置くと消えます。
hint-helper-win = お助け役が、勝てるマスを見つけました。
hint-helper-block = お助け役「そのマスで止めましょう」
hint-helper-board = お助け役「そこでボードを1つ取れます」
hint-helper-danger = 注意：目印のマスに置くと負けます。
hint-away = 相手は接続していません。
resigned = { $name }が降参しました。
settings = { variant }、先に{ $target }点で勝ち

tap-occupied = 空いているマスを選んでください。
tap-round-over = ラウンドはもう終わりました。
tap-astray = 置く前に、ゲームの様子が変わりました。
wait-for-turn = 自分の番まで待ってください。
ringed = まだ置けません。ほかに置くと消えます。
wait-for-computer = CPUが置くまで待ってください。

mute = 音を消す
undo = 戻す
resign = 降参する
resign-effect = このラウンドはあなたの負けになります。
resign-effect-one-phone = このラウンドは、いま順番が来ている人の負けになります。
resign-confirm = はい、降参します
take-back = 待った <small>先に相手に聞きましょう</small>


## A room: a player's own card

card-action = 。コマを選ぶ、または名前を変える
piece-heading = コマを選ぶ
piece = { $piece ->
   *[cat] ネコ
    [dog] イヌ
    [rabbit] ウサギ
    [fox] キツネ
    [owl] フクロウ
    [frog] カエル
    [otter] カワウソ
    [fish] 魚
    [star] 星
    [heart] ハート
    [moon] 月
    [sun] 太陽
}
piece-none = XとO
helper = お助け役
helper-help = 置けば勝てるマスや、止めないといけないマスを教えます。表示は全員に見えます。使った試合では、バッジはもらえません。
helper-is-on = 、お助け役オン
done = 完了


## A room: spoken changes

say-round = ラウンド{ $number }、{ variant }です。
say-taken-back = 待ったで、手を取り消しました。
say-played = { $name }が{ square }に{ $mark }を置きました。
say-vanished = { square }の{ $mark }が消えました。
say-your-turn = あなたの番です。マークは{ $mark }です。
say-turn-of = { $name }の番です。マークは{ $mark }です。
say-doomed = 次に消えるのは{ square }の{ $mark }です。
say-round-won = { line }がそろって、このラウンドは{ $name }の勝ちです。
say-match-won = { line }がそろって、試合は{ $name }の勝ちです。
say-draw = 引き分けです。
say-stalemate = 60手でラインができず、決着なしです。
say-score = { $first }は{ $first-score }点、{ $second }は{ $second-score }点です。
say-unseated = あなたの席は、もうありません。
say-seat-open = 2Pの席が空いています。
say-guest-gone = { $name }はもう試合に参加していません。
say-one-device = ふたりともこの端末で遊びます。
say-here = { $name }が来ました。
say-away = { $name }は接続していません。


## A room: results

verdict-won = { $name }の勝ち
verdict-drawn = 引き分け
verdict-stalemate = 決着なし
round-result = ラウンド{ $number }：{ $verdict }
round-link = ラウンド{ $number }<spoken>：{ $verdict }</spoken>
last-round = <small>前のラウンド：</small> { $verdict }
last-match = <small>前の試合：</small> { $verdict }
ended-in-line = { $number }手目で3つそろいました。
ended-full = ラインができずに全部埋まりました。
ended-long = 60手になったので引き分けです。
takebacks-used = 待ったは{ $count }回でした。
review = 振り返り
next-round = 次のラウンド
next-round-in = { $variant ->
   *[classic] 基本ルールへ
    [vanish] 消えるルールへ
    [ultimate] スーパールールへ
}
rematch = 再戦する
next-level = 次は「{ level-choice }」に挑戦
next-step = 次はレベル{ $number }に挑戦
classic-mastered = 「最強」と3回引き分けたので、バッジ獲得です！基本ルールでは、これがいちばんいい結果です。消えるルールなら勝つこともできます。
find-better-move = もっといい手を探す
find-the-finish = 勝った人の決め手を試す
rematch-in = { variant }に変える
total-score = 点数
total-slips = 見落とし
total-takebacks = 待った
total-draws = 引き分け
review-a-round = ラウンドを振り返る
matches-won = <small>勝った試合</small>{ $first }：{ $first-score }勝、{ $second }：{ $second-score }勝
result-shared = マルバツゲームの結果は、{ $first }が{ $first-score }点、{ $second }が{ $second-score }点。ラウンドの様子はこちら：


## A room: seats and sharing

invites-you = { $name }から対戦のお誘いです
join-again = あなたの席は、もうありません。また参加しますか？
your-name = あなたの名前
known-names = 最近の名前
are-you = あなたは{ $name }ですか？
yes = はい
name-if-not = 違うときは、あなたの名前
join = 参加する
unseated-heading = あなたの席は、もうありません
unseated-host = あなたの席は別の端末に移りました。こちらに戻すには、その端末で「{ private-heading }」を使ってください。
unseated-guest = あなたの席は空席に戻されたか、別の端末に移りました。試合はこのまま見られます。
watching-heading = 試合を見ています
are-you-host = あなたが{ $name }なら、最初に使ったブラウザでこのリンクを開いてください。
are-you-player = どちらかがあなたなら、最初に使ったブラウザでこのリンクを開くか、ここで自分の秘密のリンクを開いてください。
watching-one-phone = これはスマホ1台での試合です。参加したいときは、{ $name }にメニューの「{ play-on-two }」をタップしてもらってください。
watching-full = 席は、{ $first }と{ $second }で2つとも埋まっています。
watching-computer = { $name }がCPUと対戦しています。
start-own-game = 自分のゲームを始める

ask-name = 招待に使うあなたの名前は？
skip = スキップ

invite-heading = 友だちを招待する
share-heading = この部屋を共有する
show-qr = QRコード
qr-code = 部屋のリンクのQRコード
share = 共有
copy = コピー
copy-link = リンクをコピー
copied = コピー完了
room-code = 部屋のコード
link-is-local = このリンクは、このパソコンでしか使えません。スマホの人を招待するには、localhostではなく、このパソコンのネットワークアドレス（192.168.1.7など）でゲームを始めてください。
play-on-one = やっぱりこの端末1台で遊ぶ
is-it-still = 相手は引き続き{ $name }ですか？
someone-else = いいえ、別の人
play-on-two = 端末2台で遊ぶ
play-on-two-effect = { $name }の席が空き、相手に送るリンクができます。点数はそのままです。
play-on-two-confirm = はい、席を空けます
menu = メニュー
face-to-face = 向かい合って遊ぶ
face-to-face-help = 端末をふたりの間に平らに置くときに使います。向こう側の表示が、2Pの向きになります。
rename = 保存
nudge = { $name }に順番が来たことを知らせる
nudge-text = { $name }、マルバツゲームの順番が来ましたよ！
nudge-result = { $name }に結果を知らせる
nudge-result-text = { $name }、マルバツゲームのラウンドが終わりましたよ！
go-to-next-game = 次の試合へ
reopen-heading = 2Pの席を空ける
reopen-effect = { $name }の席はなくなります。そのあとは、誰かを招待することも、この端末1台で遊ぶこともできます。
reopen-confirm = はい、席を空けます
leave-heading = この試合から抜ける
leave-effect = 点数はそのまま残り、リンクを知っている人なら誰でも、あなたの席につけます。
leave-confirm = はい、抜けます
private-heading = 別の端末に移る
private-help = この秘密のリンクを、移りたい端末で開くか、インストールしたアプリのロビーに貼り付けてください。このリンクを知っている人は、誰でもあなたの席を使えてしまいます。
private-is-local = 別の端末では、localhostの部分を、このパソコンのネットワークアドレスに変えてください。
copy-private-link = 秘密のリンクをコピー

cookies-notice = Cookieが無効かも。下を見てください。
cookies-heading = Cookieがブロックされているようです
cookies-help = このゲームはCookieであなたの席を見分けますが、このブラウザからは届きませんでした。このサイトのCookieを許可するか、別のブラウザを使ってください。それまでは見ることしかできません。
follow-again = 自動更新を再開する
pause-updates = 自動更新を一時停止する

kept = この部屋は、最後の操作から{ $time }保存されます。
kept-in-memory = この部屋は、最後の操作から{ $time }保存されます。ただし、サーバーが再起動すると消えます。
days = { $count }日間
hours = { $count }時間
minutes = { $count }分間
seconds = { $count }秒間


## A room: its script

reconnecting = 接続し直しています…
connected = 接続しました。
no-answer = まだ応答がありません。接続中です…
taps-wait = 前のタップの応答をお待ちください。
not-delivered = 送れませんでした。もう一度どうぞ。
taps-dropped = そのあとのタップは取り消されました。
link-copied = リンクをコピーしました。
signed-out = ログアウトしたかも。タップで再読み込み


## With no connection

ready-offline = オフラインでも遊べます
lobby-offline = オフラインですが、この端末で遊べます。
lobby-online = オンラインに戻りました。
opponent-link-offline = 友だちと <small>接続が必要</small>
listed-on-device = { $caption } · この端末に保存
forget-effect-on-device = この試合はこの端末にしかないので、消すと元に戻せません。
hint-on-device = この端末で：{ variant }、{ $target }点で勝ち
kept-on-device = この試合はこの端末だけに保存されるので、共有できません。
playing-offline = オフラインでプレイ中
kept-apart = 試合をサーバーに戻せなかったので、この端末だけに保存しました。
unreachable-heading = 接続できません
unreachable = ゲームのサーバーから応答がありません。つながったら、このページは自動で先へ進みます。
needs-connection = 別の端末の友だちと遊ぶには、接続が必要です。
not-on-device-heading = この端末にはありません
not-on-device = オフラインの試合は、遊んだ端末にだけ残ります。この端末で遊んだ試合で、まだ消えていないはずなら、ページを再読み込みしてください。
cannot-keep = この端末には試合を保存できません。保存場所がいっぱいか、オフになっているか、読み込めない状態です。
crashed = ゲーム側でエラーが起きたため、何も変わっていません。もう一度試してください。


## Puzzles

puzzles = パズル
puzzles-preview = マルバツゲームのパズル：毎日1問、練習は好きなだけ
daily-heading = 日替わりパズル
daily-ultimate = { daily-heading }：{ rules-ultimate-heading }
daily-solved = クリアしました。明日また新しい問題が出ます。
daily-play = 今日の問題を開く
daily-help = 月曜日がいちばん易しく、日曜日がいちばん難しい問題です。
weekday = { $weekday ->
   *[0] 月
    [1] 火
    [2] 水
    [3] 木
    [4] 金
    [5] 土
    [6] 日
}
today = 今日
calendar-date = { $year }年{ $month }月{ $day }日
day-solved = { $caption }<spoken>、クリア済み</spoken>
day-helped = { $caption }<spoken>、助けありでクリア済み</spoken>
count-clean = <b>{ $count }</b> 自力でクリア
count-helped = <b>{ $count }</b> 助けありでクリア
practice-heading = 練習
practice-help = 塗りつぶされたボタンが、今のあなたのレベルです。自分の力だけで解くと上がり、間違えると下がります。
practice-variant = { variant-summary }：勝ちまでの手数
practice-length = <spoken>{ variant-summary }：勝ちまでの手数 </spoken>{ $count }
mistakes-heading = 自分のミス
mistakes-help = 負けたラウンドや、勝てたはずのラウンドのあとで、「{ find-better-move }」をタップしましょう。新しいものから20問を、解けるまでこの端末に残しておきます。{ rules-ultimate-heading }では、「{ review }」の「{ try-again }」をタップします。こちらは5つまでです。
clear-mistakes = ミスの記録を消す
clear-mistakes-effect = このリストから消え、元には戻せません。
progress-heading = この端末が覚えていること
progress-kept = クリアしたパズル、練習のレベル、まだ解いていないミス、もらったバッジを、1つのCookieに記録しています。サーバーには、どれも保存しません。CPUとのラウンド成績も、同じCookieに入っています。
clear-confirm = 全部消す

puzzle-heading = パズル <small>{ variant }</small>
puzzle-of-day = 日替わりパズル <small>{ $date }、{ variant }</small>
puzzle-of-your-own = 分かれ目 <small>{ variant }</small>
all-puzzles = パズル一覧
challenge-win = あなたは{ $mark }。{ $count }手で勝てますか？
challenge-draw = あなたは{ $mark }。引き分けにできますか？
puzzle-preview = マルバツゲームのパズル（{ variant }）です。リンクを開いて、置くマスをタップしましょう。
goal-win = { $mark }の番：{ $count }手で勝とう
goal-draw = { $mark }で引き分けを守ろう
goal-better = { $mark }の番：いい手を探そう
puzzle-solved = クリア！
puzzle-told = これが答えです
puzzle-wrong = 残念、違います
puzzle-help = 「3手で勝とう」の3手は、あなたの手、相手の手、勝ちを決めるあなたの手です。いちばん早い勝ち方だけが正解です。

puzzle-counting = 手数は、あなたと相手の手を合わせた数です。
puzzle-one-move = 負けない手を見つけましょう。
puzzle-ages = コマの下の点は、あと何ターンで消えるかを表します。
puzzle-reply = 正解！{ $mark }は{ square }に置きました。
puzzle-answer = 答えは{ square }です。置いてみましょう。
solved-win = これがいちばん早い勝ち方です。
solved-draw = その手なら引き分けにできます。
told-not-counted = 答えを見たので、クリアには数えません。
solved-already = この問題はクリア済みです。もう一度遊ぶこともできます。
wrong-but-wins = それでも勝てますが、{ $count }手かかります。もっと早い勝ち方があります。
wrong-miscounted = 輪のついたコマが消えて、そろいません。{ $mark }は{ square }に置きます。
wrong-loses-now = { $mark }が{ square }に置いて、勝ってしまいます。
wrong-loses = { $mark }が{ square }に置くと、{ $mark }が必ず勝てる形になります。
wrong-draws = { $mark }が{ square }に置いて、引き分けに持ち込みます。
idea-finish = この1手でラインを作れます。
idea-block = 相手のラインがそろいそうです。まず止めましょう。
idea-defend = 相手が必ず勝てる形にならないようにしましょう。
idea-fork = リーチを同時に2つ作りましょう。
idea-unstoppable = どうしても止められないリーチを作りましょう。消えるコマではふさげません。
idea-force = 相手の置く場所が1つしかなくなるリーチを作りましょう。
idea-quiet = まだリーチはしません。いちばん古いコマが消えたあとの形を考えましょう。
puzzle-any-good = いちばん良い手に近ければ、どの手でも正解です。
solved-better = いい手です。
wrong-weaker = もっと強い手があります。
puzzle-reply-in = 正解！{ $mark }は{ place }に置きました。
puzzle-answer-in = 電球のマス（{ place }）に置きましょう。
wrong-loses-in = { $mark }が{ place }に置いて勝ちます。
wrong-escapes = { $mark }が{ place }に置くと、手数内には勝てません。
idea-board = { board-name }を見てみましょう。
idea-capture = ボードを1つ取る手です。
idea-sending = ボードを取る手ではありません。相手をどこへ送るか考えましょう。

show-hint = ヒント
show-answer = 答えを見る
try-again = もう一度
next-puzzle = 次のパズル
share-puzzle = このパズルを共有する
mistake-kept = この問題は、解けるまでこの端末の<a>パズル一覧</a>に残ります。
boast-heading = 友だちに知らせる
boast = { $date }のマルバツゲームのパズル（{ $count }手で勝ち）を、自力でクリアしました。あなたは解けますか？
boast-helped = { $date }のマルバツゲームのパズル（{ $count }手で勝ち）を、少し助けを借りてクリアしました。あなたは自力で解けますか？
boast-date-ultimate = { $date }（{ rules-ultimate-heading }）


## The review

review-title = 振り返り（{ $number }手目）
review-preview-title = マルバツゲームのラウンドの振り返り
review-preview = 1手ずつたどって、どのマスに置くとどうなったかを見てみましょう。
review-heading = 振り返り <small>{ variant }、{ $number }/{ $total }手目</small>
mark-wins = <spoken>{ $mark }</spoken>の勝ち
mark-to-move = <spoken>{ $mark }</spoken>の番
side = <spoken>{ $mark }：</spoken>{ $name }
round-damaged = リンクの一部が壊れているので、ラウンドの続きを表示できません。リンクをもう一度送ってもらってください。
slip-by = { $slip ->
   *[missed-win] 見落とし：{ $name }は{ square }に置けば勝ちでした。
    [allowed-win] 見落とし：{ $name }は{ square }で止めるべきでした。
}
turning-here = 直前の手が勝負の分かれ目でした。
outlook-win = { $name }は、間違えなければ、あと{ $count }手で必ず勝てます。
outlook-loss = ふたりとも間違えなければ、あと{ $count }手で{ $name }の負けです。
outlook-draw = ふたりとも間違えなければ、引き分けです。
outlook-over = 前に戻って、ほかにどんな手があったか見てみましょう。
stepper = ラウンドを1手ずつたどる
step-start = 最初へ
step-back = 1手戻る
step-forward = 1手進む
step-end = 最後へ
what-if = もしこう置いたら？
back-to-round = 元のラウンドに戻る

play-on-heading = ここから続きを遊ぶ
play-on-help = { $mark }を引き継いで、CPUと対戦します。CPUのレベルを選んでください：

turning-heading = 勝負の分かれ目
turning-win-to-loss = { $number }手目で{ $name }が{ square }に置いたため、勝ちを{ $other }に譲ってしまいました。
turning-win-to-draw = { $number }手目で{ $name }が{ square }に置いたため、確実だった勝ちを逃しました。
turning-draw-to-loss = { $number }手目で{ $name }が{ square }に置いたため、{ $other }が必ず勝てる形になりました。
better-won-for = { square }に置けば、{ $name }が勝てました。
better-won = { square }に置けば、勝てました。
better-drew = { square }に置けば、引き分けにできました。
turning-show = その場面を見る
no-turning-heading = 分かれ目はありません
no-turning-won = どちらも、勝ちや引き分けを逃してはいません。最初の1手から、Xが必ず勝てる形でした。
no-turning-drawn = どちらも、勝ちや引き分けを逃してはいません。ふたりとも、お見事でした。
no-turning-given = 始めた場面からあとは、どちらも勝ちや引き分けを逃していません。
no-turning-yet-heading = 分かれ目はまだありません
no-turning-yet = ここまでは、どちらも勝ちや引き分けを逃していません。マスをタップして、試してみましょう。

moves-heading = 置いた手
listed-move = <spoken>{ $mark }、</spoken>{ square }
listed-turning-point = 分かれ目
listed-slip-tag = 見落とし
listed-slip = { $slip ->
   *[missed-win] 見落とし：{ square }なら勝ちでした
    [allowed-win] 見落とし：{ square }で止めるべきでした
}
share-position = この場面を共有する
share-position-help = このリンクに期限はなく、どの部屋にもつながりません。
review-help = 空いているマスには、次に置く人がそこに置き、そのあとふたりとも間違えなかったときの結果が、その人から見た形で書いてあります。「勝ち あと3手」などの手数は、ふたりの手を合わせた数です。


## Refusals

refused-spent-token = その秘密のリンクは、もう使えません。
refused-not-seated = この部屋に、あなたの席はありません。
refused-stale = ゲームが進みました。確かめてください。
refused-round-over = このラウンドは終わりました。
refused-not-your-turn = まだあなたの番ではありません。
refused-occupied = そのマスは埋まっています。
refused-too-late = その手の待ったは、もう間に合いません。
refused-nothing-to-undo = 待ったで取り消せる手がありません。
refused-round-not-over = このラウンドはまだ終わっていません。
refused-match-over = 試合は終わりました。再戦しましょう。
refused-match-not-over = 試合はまだ終わっていません。
refused-room-full = 満席ですが、試合は見られます。
refused-computer-seat = CPUの席は空けられません。
refused-piece-taken = そのコマは相手が使っています。
refused-two-devices = 2台の端末で遊ぶときは、お助け役は使えません。


## Problems

cross-site-heading = このサイトからの送信ではありません
cross-site = ほかのサイトから送られたフォームなので、受け付けませんでした。
too-large-heading = 大きすぎて送れません
too-large = このサイトのフォームで送れる量を超えています。
too-slow-heading = 時間がかかりすぎました
too-slow = フォームが届くまでに時間がかかりすぎました。もう一度試してください。
rate-limited-heading = もう少しゆっくり
rate-limited = 一度にたくさんの操作がありました。少し待ってから、もう一度試してください。
no-room-heading = 部屋が見つかりません
no-room = そのコードの部屋はありません。入力を間違えたか、部屋の期限が切れたのかもしれません。
incomplete-heading = 一部が足りません
incomplete = リンクかコードの一部が足りません。全部をコピーするか、もう一度送ってもらってください。
no-page-heading = ここには何もありません
no-page = このアドレスにページはありません。
wrong-method = このアドレスでは、その種類のリクエストは受け付けていません。
already-resumed-heading = もう席についています
already-resumed = その秘密のリンクは使用済みで、この端末にはもう席があります。
no-cookie-heading = Cookieがブロックされています
no-cookie = 席につくにはCookieが必要ですが、このブラウザからは届きませんでした。このサイトのCookieを許可するか、別のブラウザを使ってください。

unavailable-heading = ごめんなさい、今は使えません
busy = サーバーがとても混んでいます。少し待ってから、もう一度試してください。
full = サーバーがいっぱいで、新しい部屋を作れません。あとでもう一度試してください。
cannot-save = 今はサーバーに保存できないため、何も変わっていません。
save-uncertain = 保存できたかどうか、サーバーで確認できませんでした。もう一度試す前に、ゲームの様子を確かめてください。
cannot-load = サーバーがこの部屋を読み込めませんでした。あとでもう一度試してください。

failed-heading = うまくいきませんでした
cut-off = フォームが、途中までしか届きませんでした。
link-too-long = この部屋のリンクは長すぎて、QRコードにできません。
damaged-link-heading = このリンクは壊れています
damaged-link = 一部が足りないか、書き換えられています。もう一度送ってもらうか、別のパズルを選んでください。
bad-move = { $reason ->
   *[occupied] { $number }手目（{ $written }）は置けません。そのマスは埋まっています。
    [round-over] { $number }手目（{ $written }）は置けません。ラウンドはもう終わっています。
    [not-a-square] { $number }手目（{ $written }）は置けません。マスの番号は1から9までです。
}
bad-try = { $reason ->
   *[occupied] { $number }回目の答え（{ $written }）は置けません。そのマスは埋まっています。
    [round-over] { $number }回目の答え（{ $written }）は置けません。パズルはもう終わっています。
    [not-a-square] { $number }回目の答え（{ $written }）は置けません。マスの番号は1から9までです。
}
no-puzzle-heading = パズルにできません
no-puzzle-finished = そのラウンドは終わっているので、探す手がありません。
no-puzzle-lost = その場面は、次に置く人の負けが決まっているので、いい手がありません。
no-puzzle-unproved = その場面では、短い手数で必ず勝てる手順が見つからないので、パズルにはなりません。
no-such-length = { variant }のパズルでは、項目「in」は{ $number }から{ $total }までの奇数にしてください。
name-too-long = 名前は{ $count }文字までです。
code-missing = 部屋のコードかリンクが必要です。
field-not-form = 項目「{ $field }」は{ $choices }の形式で送ってください。
field-repeated = 項目「{ $field }」が、違う値で2回指定されています。
field-not-listed = 項目「{ $field }」は{ $choices }のどれかにしてください。
field-not-number = 項目「{ $field }」は整数にしてください。
field-not-date = 項目「{ $field }」は2026-12-25のような日付にしてください。
field-not-square = 項目「{ $field }」は1から9までの数にしてください。
field-missing = 項目「{ $field }」がありません。
field-needs-computer = 項目「{ $field }」は、CPUとの試合でだけ使えます。
field-finished = 項目「{ $field }」は終わったラウンドなので、続きは遊べません。
field-illegal = 項目「{ $field }」は、その場面では置けない手です。


## Ultimate

board-name = { $board ->
    [top-left] 左上のボード
    [top-middle] 上の真ん中のボード
    [top-right] 右上のボード
    [middle-left] 左の真ん中のボード
   *[centre] 真ん中のボード
    [middle-right] 右の真ん中のボード
    [bottom-left] 左下のボード
    [bottom-middle] 下の真ん中のボード
    [bottom-right] 右下のボード
}
place = { board-name }の{ square }

board-playable = { board-name }、ここに置けます
board-won = { board-name }、{ $mark }が取りました
board-drawn = { board-name }、引き分け
square-frees = { square-empty }、置くと相手がボードを選べます

ultimate-length = スーパールールは1ラウンドに10分ほどかかるので、「1点で勝ち」がおすすめです。
hint-opening = 置いたマスで、相手のボードが決まります。
hint-sending = 置いたマスと同じ位置のボードへ進みます。
hint-sent = 次は{ board-name }に置きます。
hint-anywhere = 次は、残りのどのボードにも置けます。
refused-wrong-board = 今は、そのボードには置けません。

say-played-in = { $name }が{ place }に{ $mark }を置きました。
say-board-won = { $mark }が{ board-name }を取りました。
say-board-drawn = { board-name }は引き分けです。
ended-closed = ラインができずに全ボードが終わりました。

rules-ultimate-heading = スーパールール
rules-ultimate = 小さいボードが9つ集まって、1つの大きいボードになっています。マークを3つ並べるとその小さいボードを取れて、取ったボードを3つ並べたら、そのラウンドは勝ちです。最初のXはどこにでも置けます。そのあとは、あなたが置いたマスと同じ位置のボードに、相手が置かなければなりません。
rules-ultimate-sent = Xが右上のマスに置いたので、Oは右上のボードに置かなければなりません。
rules-ultimate-closed = どちらかが取ったボードや、全部埋まったボードは、そこで終わりです。終わったボードに送られた人は、残りのどのボードにも置けます。ラインができずに埋まったボードは、どちらのものにもなりません。ラインができないまま全部のボードが終わったら、取ったボードの数に関係なく、引き分けです。
rules-ultimate-free = 直前の手の送り先は、もう取られたボードです。そのため、次は残りのどのボードにも置けます。
rules-ultimate-won = ボードを3つ並べたら、そのラウンドは勝ちです。
rules-ultimate-keyboard = キーボードでは、マスの番号を押します。ボードを選べるときは、先にボードの番号を押します。Escキーで、選んだボードを取り消せます。
rules-ultimate-computer = スーパールールはまだ誰も解き明かしていないので、CPUも完璧ではありません。レベルは10段階です。低いレベルは1、2手先しか読まず、判断も間違えます。レベルが上がるほど先まで読み、レベル10に勝つのはとても大変です。

lesson-sending = どの1手にも、マスを取ることと、相手のボードを決めることの、2つの意味があります。相手のボードを決めるほうが大事なことも、よくあります。この場面では、1マスをのぞいて、どこに置いても相手がラウンドに勝てるボードへ送ってしまいます。
task-sending = すぐに負けないマスは1つだけです。見つけましょう。
lesson-sending-title = 置いたマスが、相手のボードを決める
lesson-poison-title = 送る前に確かめる
lesson-poison = 置く前に、相手を送る先のボードを見ましょう。そこに相手のリーチがあると、すぐにそのボードを取られてしまうので、たいていは別のマスのほうがいい手です。ボードを取れるマスでも、こうしたワナになることがあります。
task-poison = 相手にボードを取られない、いちばんいいマスを探しましょう。
lesson-free-title = 自由に置ける手は、相手へのプレゼント
lesson-free = 終わったボードに送ると、相手はどこにでも置けます。そうするのは、代わりに自分も得をするときだけにしましょう。
task-free = 相手にボードを自由に選ばせない、いちばんいいマスを探しましょう。
lesson-lines-title = ボードの価値は同じではない
lesson-lines = 真ん中のボードを通るラインは4本、角は3本、辺は2本です。自分が取ったボードと同じラインにあるボードを狙い、ほかは相手に譲ってもかまいません。
task-lines = ライン作りにいちばん役立つボードを取りましょう。
lesson-sacrifice-title = ボードをわざと渡す
lesson-sacrifice = 相手にボードを取らせるのが、いちばん良い手になることもあります。そのボードが相手のラインに役立つか、相手がそれを取ったとき自分がどこへ送られるかを考えましょう。
task-sacrifice = 相手に渡してもいいボードを探しましょう。
lesson-counting-title = 終盤は読みきる
lesson-counting = 残りのマスが少なくなったら、勘に頼らず読みましょう。まず、取れば勝ちになるボードを見つけます。次に、相手がどう応じても、そのボードへ送られるか自由に選べるようになるマスを探します。
lesson-heading = レッスン{ $number }：{ $title }
puzzle-of-lesson = レッスン{ $number } <small>{ $title }</small>
all-lessons = レッスン一覧
learning-heading = { rules-ultimate-heading }を学ぶ
lessons-done = 終えたレッスン：{ $number }／{ $total }

percent = { $percent }%
outlook-estimate = 勝率の予想：X { $crosses }、O { $noughts }。
outlook-proved = { $outcome ->
   *[win] 確定：{ $name }は、間違えなければ必ず勝てます。
    [draw] 確定：ふたりとも間違えなければ、{ $name }も相手も勝てません。
    [loss] 確定：ふたりとも間違えなければ、{ $name }の負けです。
}
worth-estimate = { square }：{ $mark }の勝率は約{ percent }
worth-proved = { $outcome ->
   *[win] { square }：{ $mark }の勝ちが確定
    [draw] { square }：{ $mark }から見て引き分けが確定
    [loss] { square }：{ $mark }の負けが確定
}
slip-in-board = { $slip ->
   *[missed-win] 見落とし：{ $name }は{ place }に置けば勝ちでした。
    [allowed-win] 見落とし：{ $name }は{ place }に置けば安全でした。
}
chances-graph = 1手ごとの、ふたりの勝率のグラフです。損をした手には点がついています。
costliest-heading = { $name }が大きく損をした手
costly-move = { $number }手目：{ place }
costly-better = 電球のマス（{ place }）のほうが良い手です。
costly-reply = 相手のいちばん良い手を見る
costly-instead = もっと良い手を見る
why-gave-board = この手で送った{ board-name }は、{ $mark }がすぐ取れる形でした。
why-gave-choice = この手で、{ $mark }がボードを自由に選べるようになりました。
why-missed-board = この手では、{ board-name }を取るチャンスを逃しました。
why-missed-block = この手では、{ board-name }で{ $mark }のラインを止められていません。
why-missed-win = この手で、必ず勝てる形を逃しました。
why-allowed-win = この手のあと、{ $mark }が必ず勝てる形になりました。
why-weaker = ほかに、もっと強い手がありました。
none-costly = 大きく損をした手はありません。
chances-help = チェックはいちばん良いマス、点はそれに近いマスです。「?」は悪い手、「??」はとても悪い手です。マスをタップして、試してみましょう。
chances-stepping = グラフをタップすると、その手に移動します。「{ what-if }」で先へ進むと、いちばん良いマスに置かれます。

bad-move-board = { $number }手目（{ $written }）は置けません。置くボードが違います。
bad-move-pair = { $number }手目（{ $written }）は置けません。1手は、1から9までの数字2つで表します。
field-not-place = 項目「{ $field }」は1から9までの数字2つ（ボード、マスの順）にしてください。


## Tournaments

tournament = 大会
tournament-invitation = 大会を開く <small>クラスやパーティー、職場で</small>
tournament-new-heading = 大会を開く
tournament-new-lead = コードを1つ、画面に映します。みんなが自分の端末で参加し、対戦が終わるたびに次の相手が決まります。
names-label = 名前
names-typed = 入力する <small>それぞれが自分で</small>
names-generated = おまかせ <small>カワウソ7など</small>
minutes-label = 大会の時間（分）
minutes-help = 空欄にすると、好きなときに終了できます。
tournament-create = コードを作る
tournament-needs-connection = 大会には接続が必要です。
generated-name = { piece }{ $number }
tournament-title = 大会 <small>{ variant }</small>
tournament-preview-title = マルバツゲームの大会に参加しよう
tournament-preview = リンクを開くと遊べます。登録はいりません。
tournament-listed = あなたの大会に戻る
tournament-listed-over = あなたの大会の結果

door-address = このアドレスを開いて
door-code = 次のコードを入力
door-locked = 受付を締め切ったので、新しく参加することはできません。
tournament-qr = 大会のリンクのQRコード
player-count = 参加者{ $count }人
more-players = ほか{ $count }人
nobody-yet = まだ誰も参加していません。
time-left = 残り時間
standings = 順位表
column-rank = 順位
column-name = 名前
column-points = 点数
column-wins = 勝ち
column-draws = 引き分け
column-losses = 負け
scoring = 勝つと3点、引き分けは1点です。
points = { $count }点
live-games = 進行中の対戦
watch-game = 「{ versus }」を見る
last-games = 最後の対戦が続いています。
podium-heading = 入賞者
no-games = 最後まで終わった対戦はありません。
show-screen = 大画面用の表示にする

tournament-start = 開始する
tournament-finish = 終了する
end-now = 今すぐ終了する
end-now-effect = 進行中の対戦は、誰の成績にも入りません。
end-now-confirm = はい、終了します
lock-door = 受付を締め切る
unlock-door = 受付を再開する
manage-players = 参加者
download-results = 結果をダウンロード
run-again = もう一度開催する
go-to-next = 新しい大会へ進む
back-to-tournament = 大会に戻る
player-name = 名前
remove-player = 大会から外す
remove-player-effect = 対戦中なら、相手の勝ちになります。あとで大会に戻すこともできます。
removed-heading = 大会から外した人
restore-player = 復帰させる
join-as-player = 自分も参加する
controls-heading = 大会の操作を別の端末に移す
controls-help = この秘密のリンクを知っている人は、誰でも大会の操作を引き継げてしまいます。プロジェクターには映さないでください。
controls-reveal = リンクとQRコードを表示する
controls-question = この端末で大会の操作を引き継ぎますか？
controls-effect = 前の端末では大会を表示することしかできなくなり、このリンクは使えなくなります。
controls-confirm = 操作を引き継ぐ

tournament-join-heading = 大会に参加する
tournament-join-generated = 名前は自動で決まります。
you-are = あなたは{ $name }です
wait-start = 参加できました！まもなく主催者が大会を始めます。
wait-playing = 次はあなたです。ほかの対戦が終わるのを待っています…
wait-fair = みんなが公平に対戦できるよう、別の相手を待っています…
wait-alone = ほかの参加者の準備ができるのを待っています…
wait-server = 今はサーバーが対戦を始められません。引き続き試しています…
you-are-resting = 休憩中なので、対戦は組まれません。
you-were-slow = さっきの対戦は時間切れで相手の勝ちになったので、今は休憩中です。
you-are-between = もう1回対戦しますか？
you-are-playing = 自分の対戦へ進む
next-game = 次の対戦
rest = 休憩する
your-place = { $total }人中{ $number }位（{ points }）
see-results = 結果を見る
your-games = あなたの対戦
game-won = { $name }に勝ち
game-lost = { $name }に負け
game-drawn = { $name }と引き分け
game-void = { $name }との対戦は途中で終了
tag-playing = 対戦中
tag-ready = 準備OK
tag-resting = 休憩中

hint-tournament = 大会の対戦、{ variant }
hint-hurry = 早く置かないと、負けになるかも。
hint-claimed = { $name }は時間切れになりました。
hint-forfeit = 主催者が{ $name }を大会から外しました。
hint-void = この対戦の途中で、大会が終わりました。
no-result = 結果なし
claim-heading = { $name }が置きません
claim-help = このまま待つことも、自分の勝ちにすることもできます。
claim = 自分の勝ちにする

refused-tournament-game = 大会の対戦では、その操作はできません。
refused-too-early = まだ自分の勝ちにはできません。
refused-no-clock = 自分の勝ちにできるのは大会だけです。
refused-not-organiser = その操作ができるのは主催者だけです。
refused-not-player = この大会には参加していません。
refused-no-player = その参加者は見つかりません。
refused-tournament-full = この大会は満員です。
refused-tournament-over = この大会は終わりました。
refused-tournament-not-over = この大会はまだ終わっていません。
refused-removed = 主催者があなたを大会から外しました。
no-tournament-heading = 大会が見つかりません
no-tournament = このリンクの大会はありません。入力を間違えたか、大会の期限が切れたのかもしれません。
no-pin = そのコードで受付中の大会はありません。入力を間違えたか、受付が締め切られたか、大会が終わったのかもしれません。部屋のコードなら、文字が足りません。
field-not-in-range = 項目「{ $field }」は{ $number }から{ $total }までの整数にしてください。

## A tournament as a lesson

format-label = 形式
format-arena = アリーナ <small>次々に対戦</small>
format-all = 総当たり <small>全員と2回</small>
format-help = アリーナは、パーティーや人数の多いクラスに向いています。総当たりでは、ボットも含めて24人までの中から、いちばん強い人を決められます。
games-left = 残り{ $count }戦
wait-others = 全員との対戦が終わりました。ほかの人が終わるのを待っています…
cross-table = 対戦成績表
cross-table-help = 横に見ると、その人がそれぞれの相手から取った点数がわかります。1つ目がXのとき、2つ目がOのときの点数です。
rule-card = { $variant ->
   *[classic] 縦・横・斜めのどれかに3つ並べたら勝ちです。
    [vanish] 置いておけるコマは3つまで。4つ目を置くと、自分のいちばん古いコマが消えます。
    [ultimate] あなたが置いたマスと同じ位置のボードに、次は相手が置きます。
}

pause = 一時停止
unpause = 再開する
paused = 主催者が全部の対戦を一時停止しました。
organiser-controls = 主催者用の操作
finish-effect = 新しい対戦は始まらなくなり、元には戻せません。進行中の対戦は、成績に入ります。
finish-confirm = はい、終了します
merge-label = この人は、次の参加者と同じ人です
merge-effect = 選んだ参加者の名前と点数を引き継いで、新しい端末で続けます。
merge = 1人にまとめる
refused-has-played = 新しいほうの名前で、もう対戦しています。
add-computer = CPUを参加者に加える
add-computer-help = 総当たりでは全員と対戦します。アリーナでは、相手がいなくて待っている人と対戦します。
controls-qr = 秘密のリンクのQRコード
delete-heading = この大会を消す
delete-effect = 参加者の名前と対戦の記録がすぐに消え、元には戻せません。前後に開いた大会は、別に削除してください。
delete-confirm = はい、消します

not-you = { $name }ではない人はこちら
not-you-effect = { $name }の点数はそのまま残り、この端末でまた続きから参加できます。
back-as = わたしは{ $name }です

no-points = 順位表の誰にも、点が入っていません。
discuss = 対戦について話し合う
game-count = { $count }戦
outcomes-heading = 勝ったのはどっち？
outcomes-help = ここでは、最後までプレイした対戦だけを数えています。
mark-won = { $mark }の勝ち
perfect-classic = ふたりとも間違えなければ、必ず引き分けになります。
perfect-vanish = ふたりとも間違えなければ、Xが辺から始めて必ず勝ちます。
openings-heading = 1手目ごとの結果
openings-help = それぞれのマスに、そこから始まった対戦の数と、その結果が書いてあります。
opening-result = { $caption }：Xの勝ちが{ $first-score }回、Oの勝ちが{ $second-score }回、引き分けが{ $count }回。
opening-wins = <small>最善なら：</small> Xの勝ち
opening-draws = <small>最善なら：</small> 引き分け
talking-heading = 話し合いたい対戦
talk-comeback = いちばんの大逆転
talk-mistake = いちばん多かった、負けにつながる手 <small>{ game-count }</small>
talk-missed = 勝ちを逃した場面
talk-quickest = いちばん早い勝ち
talk-longest = いちばん長い対戦
all-games = すべての対戦
later-games = このあとの対戦
game-number = 第{ $number }戦
where-to-go = { $mark }はどこに置けばいい？
column-game = 対戦
column-winner = 勝った人
