### Traditional Chinese, Taiwan usage. Model-translated: no native speaker has checked it.
###
### Tic-tac-toe 圈圈叉叉 · Classic 經典（玩法） · Vanish 消失（玩法） · Move 步, to play 下 · Turn 回合 · Round 局 · Match 比賽（場）
### Take-back and Undo 悔棋 · Slip 失誤 · Draw 平手 · Stalemate 僵局 · Fork 雙殺 · Threat 威脅 · Block 擋
### Room 房間 · Seat 座位 · Host 房主 · Lobby 首頁 · Private link 專屬連結 · Review 回顧 · Turning point 轉捩點
### Puzzle 謎題（題） · Your own mistakes 錯題 · Piece 棋子（顆） · Ring 虛線框 · Row 橫排 · Column 直排 · Diagonal 斜線
### Centre 正中間 · Corner 角落 · Edge 邊格 · Easy, Medium, Tough, Hard 簡單、普通、困難、超難
### Ultimate 終極（玩法） · Small board 小棋盤 · Closed 已結束 · Chance 勝率 · Estimate 估計 · Proved 已確定
### Helper 小幫手 · Piece (the animal or shape that a player picks) 棋子（種） · Badge 徽章（枚）
### Tournament 錦標賽（場） · Game (one round of a tournament) 對局（局） · Organiser 主辦人
### Door 入口 · Claim the win 要求判勝
###
### 行 and 列 never name a line, since they swap meanings between regions. The ring is no 圈, which is O, and 連線 is only the network.
### A space goes around digits and Latin letters, but not around a name, which may be Chinese, nor in or around a date.


## The language picker

language-name = 繁體中文
language-label = 語言
language-note = 中文版由 AI 模型翻譯，歡迎指正。


## Shared words

site-name = 圈圈叉叉
page-title = { $title } · { site-name }
site-preview = 經典、消失、終極三種玩法，一支手機、兩支手機都能玩，也能挑戰電腦。免註冊、沒廣告、不計時。
app-description = 一支手機、兩支手機都能玩，也能挑戰電腦。
guides = 教學
rules = 規則
strategy = 攻略
play = 開始玩
start-new-game = 開始新遊戲
back-to-room = 回到房間

unnamed-player = 玩家{ $number }
namesake = ({ $number })
computer = 電腦
player = { $name }
versus = { $first } 對 { $second }

variant = { $variant ->
   *[classic] 經典玩法
    [vanish] 消失玩法
    [ultimate] 終極玩法
}

square = { $square ->
    [top-left] 左上角
    [top-middle] 上排中間
    [top-right] 右上角
    [middle-left] 左排中間
   *[centre] 正中間
    [middle-right] 右排中間
    [bottom-left] 左下角
    [bottom-middle] 下排中間
    [bottom-right] 右下角
}

line = { $line ->
   *[top-row] 上面的橫排
    [middle-row] 中間的橫排
    [bottom-row] 下面的橫排
    [left-column] 左邊的直排
    [middle-column] 中間的直排
    [right-column] 右邊的直排
    [falling-diagonal] 左上到右下的斜線
    [rising-diagonal] 右上到左下的斜線
}


## The board, spoken

board = 棋盤
diagram = 棋盤。
diagram-empty = 沒有棋子。
full-stop = 。
square-empty = { square }，空格
square-marked = { square-empty }，有標示
square-taken = { square }，{ $mark }
square-doomed = { square-taken }，即將消失
square-ageing = { $count ->
    [1] { square-taken }，最舊的一顆
   *[other] { square-taken }，還剩 { $count } 回合
}
square-winning = { square-taken }，在獲勝的線上
worth-win = <spoken>{ $caption }：</spoken>{ $count } 步內<b>贏</b> <small>{ $mark } 下這裡</small>
worth-draw = <spoken>{ $caption }：</spoken><b>平手</b> <small>{ $mark } 下這裡</small>
worth-loss = <spoken>{ $caption }：</spoken>{ $count } 步內<b>輸</b> <small>{ $mark } 下這裡</small>


## Rules

explore = 試試看<spoken>這個局面：{ $caption }</spoken>
learn-to-win = 學會怎麼贏
rules-preview = 圈圈叉叉（井字遊戲）的規則：經典玩法、消失玩法和終極玩法
rules-heading = 怎麼玩
rules-lead = 兩個人輪流選一格下棋，先把自己的三顆棋子連成一線，就贏了這一局。
rules-classic-heading = 經典玩法
rules-classic = 先下的人是 X，另一個人是 O。有棋子的格子不能再下。九格都下滿了還沒有人連成一線，就是平手。第九步才連成也算贏。
rules-classic-win = X 贏了：三顆連成一線。
rules-classic-draw = 平手：棋盤滿了，沒人連成一線。
rules-lines-heading = 八條線
rules-lines = 橫的三條、直的三條，再加上斜的兩條。
rules-not-lines-heading = 這些不算一條線
rules-not-lines = 線要直直地從棋盤這一頭連到那一頭，不能轉彎、不能歪，也不能從一邊出去再從另一邊繞回來。
rules-vanish-heading = 消失玩法
rules-vanish = 兩個高手用經典玩法，每次都會平手。在消失玩法裡，每人只能留三顆棋子：下第四顆時，你最舊的那顆就會消失。棋子放得越久會變得越小，底下有幾個小點，就表示還剩幾回合。快要消失的那顆會有一道虛線框。
rules-vanish-order = 你在選格子的時候，它還佔著位置，所以不能下在那一格。選好之後，它先消失，新棋子再放上去，最後才看有沒有連成一線。
rules-miscount-heading = 大家都會看錯的一條線
rules-miscount-before = 輪到 X。左邊的直排看起來會贏，可是左上角的 X 有虛線框。
rules-miscount-after = X 下在左排中間，左上角的 X 就消失了。這條線只有兩顆，不是三顆，而且現在 O 下在標示的格子就會贏。
rules-stalemate = 棋盤永遠下不滿，所以下完 60 步還沒有人連成一線，這一局就是僵局，算平手。第 60 步才連成也算贏。
rules-matches-heading = 比賽怎麼算、誰先下
rules-matches = 一場比賽可以設成先得 1 分、2 分或 3 分的人獲勝。贏一局得一分，平手不得分。經典玩法平手之後，點一下就能改用消失玩法開始下一局，比數照算。
rules-openers = 第一局由玩家1先下，之後每局輪流先下。也可以在首頁選「輸的人」：這一局輸的人下一局先下，平手就換人先下；輸掉整場比賽的人，再比一場時先下。跟電腦玩一律輪流先下。輪流先下時，每場比賽的第一局也會輪流先下。
rules-colours = 先下的人一定是 X，所以你有時是 X、有時是 O，不過你的顏色不會變。
rules-child-heading = 跟孩子一起玩
rules-piece = <b>選個棋子。</b>點棋盤上方你自己的卡片，選一種動物或圖案。不管誰先下，每一局你都用這種棋子。裝置會把它和你的名字一起記住。
rules-helper = <b>小幫手</b>也在這張卡片上，兩人共用螢幕或跟電腦玩的時候可以開啟。輪到這位玩家時，它會指出下了就贏的格子，或是一定要擋的格子。
rules-takebacks-heading = 悔棋
rules-takebacks-people = <b>兩個人玩的時候</b>，按錯了可以在 2.5 秒內悔棋，就算那一步已經讓比賽結束也可以。記得先問問對手。等對手下了棋，就不能悔棋了。如果覺得 2.5 秒太短，可以在首頁把悔棋設成「不限時」，在下一步之前都來得及。
rules-takebacks-computer = <b>跟電腦玩的時候</b>，隨時都能按「悔棋」。每按一次，就收回你的一步和電腦回的那一步。結果卡上會寫你悔棋了幾次。
rules-slips-heading = 失誤
rules-slips = 只差一步就能贏卻錯過了，或是明明擋得住卻讓對手下一步就能贏，都叫做失誤。比賽總結會算出每個人失誤幾次，回顧則會指出當時該下哪一格。悔棋收回的那一步不算失誤。
rules-computer-heading = 電腦
rules-easy-heading = 簡單
rules-easy = 常常能贏沒贏、該擋沒擋。<b>剛開始學就選這個難度</b>：只要不失誤，大部分都是你贏。
rules-medium-heading = 普通
rules-medium = 從不失誤，但也不會先想好下一步。用<a>雙殺</a>就能打敗它。
rules-tough-heading = 困難
rules-tough = 會先想四步（雙方的加起來算）。它看得出你要雙殺，卻看不出替雙殺鋪路的那一步。
rules-hard-heading = 超難
rules-hard = 每一步都完美。在經典玩法裡，沒有人贏得了它。在消失玩法裡，先下的人有必勝的下法，所以它先下就一定贏；如果你先下，而且步步完美，它就會輸。
rules-ways-heading = 可以這樣玩
rules-paper-heading = 在紙上玩
rules-paper = 畫兩條橫線、兩條直線，變成一個「井」字。消失玩法可以每人拿三個硬幣，每次都把在棋盤上放最久的那個移到空格。
rules-one-phone-heading = 用一支手機
rules-one-phone = 選「雙人對戰」，兩個人輪流拿手機。
rules-two-devices-heading = 用兩台裝置
rules-two-devices = 選「跟朋友玩」，再把連結傳給朋友，或請朋友掃 QR 碼。用一支手機玩的比賽，也可以隨時在選單裡按「用兩台裝置玩」來切換。
rules-keyboard-heading = 用鍵盤
rules-keyboard = 先按 Tab 鍵移到棋盤。接著按數字 1 到 9 下棋，從左上角算起，由左到右、由上到下；也可以用方向鍵選格子，再按 Enter 鍵下棋。按 U 鍵可以悔棋。
rules-questions-heading = 常見問題
rules-first-player-question = 先下的人一定能贏嗎？
rules-first-player-answer = 經典玩法不能，雙方都沒下錯就會平手。消失玩法可以，不過要 13 步，很少人找得出來。
rules-time-question = 有時間限制嗎？
rules-time-answer = 一般比賽沒有：想再久或是斷線了，都不算輸。在錦標賽裡，如果你 1 分鐘沒下棋（終極玩法是 2 分鐘），對手就可以要求判勝。
rules-closed-question = 我把網頁關掉了，比賽會不見嗎？
rules-closed-answer = 不會。用同一個瀏覽器再開一次連結就好，也可以在首頁點「{ own-games }」。
rules-watching-question = 為什麼我只能觀戰？
rules-watching-answer = 一個座位只認一個瀏覽器，聊天 App 內建的瀏覽器算是另一個。請在原本的瀏覽器按「換到另一台裝置」，或請房主重新開放第二個座位。
rules-offline-question = 沒有網路也能玩嗎？
rules-offline-yes = 可以。這個瀏覽器已經把遊戲存好了，沒有網路也能兩個人用一支手機玩，或是跟電腦玩。把它加入主畫面，要玩更方便。只有錦標賽和用兩台裝置比賽才需要伺服器。
rules-offline-iphone = 在 iPhone 或 iPad 上，主畫面上的遊戲會另外儲存比賽，和 Safari 裡的不互通。有網路時先從主畫面開啟一次，之後離線也能玩。
rules-offline-no = 用這個瀏覽器開這個網址沒辦法。離線玩需要安全的（https）網址和 JavaScript，瀏覽器也要允許遊戲儲存檔案。
rules-kept-heading = 會儲存哪些資料
rules-kept-on-device = <b>你的裝置上</b>有兩個 Cookie，分別記錄：代表你的瀏覽器的一組隨機號碼；你最近用的設定、名字和棋子。瀏覽器也會記得你有沒有開靜音；如果你選了語言，也會有一個 Cookie 記下來。
rules-kept-progress = <b>如果你做謎題或跟電腦玩</b>，另一個 Cookie 會記下你的成績。到<a>謎題頁面</a>可以看它記了什麼，也可以清除。
rules-kept-offline = <b>為了讓你離線也能玩</b>，瀏覽器會儲存遊戲本身、你上次的設定、你最近在伺服器上用一支手機玩或跟電腦玩的比賽副本，以及最多 50 場在本機開始的比賽。超過 50 場時，會從已結束的比賽裡最舊的一場開始刪除。在本機開始的比賽絕不會存到伺服器。清除本網站的資料會刪掉這些比賽；如果一個星期沒來，Safari 也可能把它們刪掉，除非你已經把遊戲加入主畫面。如果伺服器上的比賽中途斷線，離線時下的棋之後會傳給伺服器。
rules-kept-tournament = <b>舉辦錦標賽時</b>，伺服器還會儲存玩家的名字、各自瀏覽器的隨機號碼和對局，保留的時間和房間一樣。
rules-kept-on-server = <b>伺服器上</b>會儲存每個房間的設定、名字、每一步棋和比數，還有入座過的瀏覽器的隨機號碼和專屬連結。房間頁面會寫保留多久，時間到了就刪除。這裡沒有帳號、沒有追蹤器，也不會把任何資料傳給別的網站。


## Strategy

explore-any = 試試任何局面
strategy-preview = 圈圈叉叉（井字遊戲）怎麼贏
strategy-heading = 怎麼贏
strategy-title = { strategy }：{ variant-summary }
strategy-lead = 能贏就贏，該擋就擋。都不是的話，就想辦法一次製造兩個威脅（再下一步就能連成的線）。
strategy-squares-heading = 最好的格子
strategy-squares = 正中間有四條線經過，角落有三條，邊格（每一邊中間那格）只有兩條。所以經典玩法要先下在正中間，再搶角落，不得已才下在邊格。雙方都沒下錯的話，就會平手。
strategy-blocking-heading = 擋住對手
strategy-blocking = 每下一步之前都先看看：有沒有哪條線上已經有兩顆對手的棋子，第三格還空著？
strategy-block = 輪到 O。X 在斜線上已經有兩顆，所以 O 一定要下在左下角，下別格都會輸。
strategy-forks-heading = 製造雙殺
strategy-forks = 雙殺就是一次有兩個威脅。對手只擋得住一個，所以輸贏大多是靠雙殺決定的。
strategy-fork-start = X 佔了正中間，O 只佔到邊格。X 再下在角落，逼 O 去擋。
strategy-fork-join = O 擋住了。現在 X 要找兩條線交會的格子，標示的兩格都可以。
strategy-fork-made = 雙殺！標示的兩格 X 下哪一格都會贏，O 只擋得住一格。
strategy-second-heading = 後下怎麼辦
strategy-second = 在經典玩法裡，後下也一定有辦法守成平手。正中間空著就下在正中間，不然就下在角落。接下來照下面的順序想，先遇到哪一項做得到，就做那一項。
strategy-step-win = 連成一線。
strategy-step-block = 對手在一條線上有兩顆，就去擋。
strategy-step-force = 自己在一條線上湊出兩顆，但要先確定：對手來擋的那一格，不會剛好讓對手形成雙殺。
strategy-step-fork = 先佔住對手可以雙殺的格子。如果沒有這種格子，下哪裡都可以。
strategy-answer-centre = 對手下在正中間，你就下在角落。下在邊格會輸。
strategy-answer-corner = 對手下在角落，你就下在正中間。下別格都會輸。
strategy-answer-edge = 對手下在邊格，你一樣下在正中間。
strategy-corner-and-edge = X 下在右上角就能雙殺。O 下任何一個標示的格子，都能逼 X 去擋沒有危險的地方。如果下在左下角，X 就得擋右上角，剛好變成雙殺。
strategy-opposite-corners = 對手佔了斜對著的兩個角落，你就下在邊格。如果下在角落，X 一擋就剛好變成雙殺。
strategy-vanish = 只剩一個小點的棋子快要消失了，所以要想像棋盤上少了它們的樣子。下面每個訣竅都配有謎題。
strategy-decoy-heading = 只有最新的兩顆才算數
strategy-decoy = 新棋子還沒放上去，你那顆有虛線框的棋子就先消失了，所以不能靠它連成一線。
strategy-decoy-puzzle = 輪到 X。標示的格子看起來會贏，可是那條線要用到有虛線框的 X。找找看真正會贏的是哪一格。
strategy-false-threat-heading = 有些威脅是假的
strategy-false-threat = 對手在棋盤上有三顆棋子時也一樣。這時候，同一條線上的兩顆棋子，只要有一顆是對手最舊的，就不算威脅，不必浪費一步去擋。對手只有兩顆棋子時，哪一顆都不會消失，你就一定要擋。
strategy-false-threat-puzzle = 輪到 X。O 好像下在標示的格子就會贏，可是右上角的 O 會先消失。用省下來的這一步獲勝吧。
strategy-opening-heading = 第一步下在邊格
strategy-opening = 消失玩法的第一步要下在邊格，不要下在正中間。之後不管你是 X 還是 O，每一步都想想上面三個訣竅。
solve-it = 解解看<spoken>：{ $caption }</spoken>
strategy-vanish-opening = 只有下在邊格才有必勝的下法，總共要 13 步。下在正中間或角落都會平手。
strategy-trap-heading = 消失陷阱
strategy-trap = 每下一步之前都想一想：哪顆棋子快消失了？它是不是正擋著一條線？
strategy-trap-seen = 輪到 O。正中間的 X 是最舊的，所以中間的直排不算威脅。O 下在右下角。
strategy-trap-set = 斜線只靠有虛線框的 X 擋著，可是不管 X 下哪裡，它都會消失。
strategy-trap-sprung = X 想連直排，結果正中間空了出來，O 下在那裡就贏了。


## The lobby

lobby-prompt = 點一格就開始
starting = 準備中…
still-starting = 房間還在準備。
starting-slowly = 還沒有回應…
opponent-label = 跟誰玩
opponent-friend = 雙人對戰 <small>共用一個螢幕</small>
opponent-link = 跟朋友玩 <small>各用一台裝置</small>
opponent-computer = 跟電腦玩 <small>難度可選</small>
variant-label = 規則
variant-choice = { $variant ->
   *[classic] 經典 <small>3 顆連成一線</small>
    [vanish] 消失 <small>每人 3 顆棋子</small>
    [ultimate] 終極 <small>9 個棋盤</small>
}
target-label = 獲勝分數
target-choice = { $target }
level-label = 電腦難度
level-choice = { $level ->
    [easy] 簡單
   *[medium] 普通
    [tough] 困難
    [hard] 超難
}
step-choice = 第 { $number } 級
step-beaten = { step-choice }，已打敗
step-suggested = 下一個目標：第 { $number } 級（共 10 級）
name-label = 玩家{ $number }的名字
name-prompt = 名字
settings-label = 更多設定
variant-summary = { $variant ->
   *[classic] 經典玩法
    [vanish] 消失玩法
    [ultimate] 終極玩法
}
target-summary = 先得 { $target } 分
opener-summary = 輸的人先下
first-summary = 電腦先下
takeback-summary = 悔棋不限時
opener-label = 誰先下
first-you = 你
opener-alternate = 輪流
opener-loser = 輸的人
takeback-label = 悔棋
takeback-timed = 限時 <small>2.5 秒</small>
takeback-untimed = 不限時 <small>到下一步為止</small>
badges-heading = 你的徽章
beaten-in = 在{ variant }打敗過：
held-hard = 跟「超難」的電腦平手三次
own-games = 你的比賽
games-due = 你的比賽。輪到你的：{ $count }
games-waiting = 等待中
games-finished = 已結束
games-none = 這個瀏覽器裡還沒有比賽。
just-now = 剛剛
minutes-ago = { $count } 分鐘前
hours-ago = { $count } 小時前
days-ago = { $count } 天前
record-heading = 跟電腦的戰績（局數）
record-won = 勝
record-lost = 敗
listed-your-move = 輪到你了
listed-waiting = 等朋友加入
forget-label = 從清單移除「{ versus }」
forget-effect = 只會從清單移除，用連結還是可以開啟這場比賽。
forget-confirm = 移除
lobby-promise = 免註冊、沒廣告、不計時。

code-label = 用代碼或連結加入
code-example = K7MQ-4XWD-2HNP
code-submit = 前往
find-heading = 加入遊戲
find-help = 錦標賽的代碼有 6 碼，房間的有 12 碼，都由英文字母和數字組成。也可以直接貼上整個連結。


## A private link

resume-title = 在這裡繼續
resume-preview-title = 圈圈叉叉專屬連結
resume-preview = 想用哪台裝置玩，就在那台裝置上開啟。
resume-heading = 要在這台裝置上繼續嗎？
resume-one-seat = { $name }在「{ versus }」這場比賽的座位會換到這台裝置。
resume-both-seats = 「{ versus }」這場比賽的兩個座位都會換到這台裝置。
resume-effect = 之後原本的裝置只能觀戰，這個連結也會失效。
resume-own = 這個座位已經在這台裝置上了。請用另一台裝置開啟連結。
resume-opponents = 這是{ $name }的專屬連結，而你坐的是另一個座位。繼續的話，兩個座位都會變成你的，{ $name }就只能觀戰了。
resume-confirm = 在這裡繼續
resume-decline = 觀戰就好
resume-cancel = 維持原狀


## A room: title and preview

title-invited = 有人邀請你
title-your-turn = 輪到你了
title-turn-of = 輪到{ $name }了
title-round-over = 本局結束
title-match-over = 比賽結束
invitation-preview-title = { $name }邀請你玩圈圈叉叉
invitation-preview-unnamed = 有人邀請你玩圈圈叉叉
invitation-preview = { settings }。開啟連結再按「加入」就好，不用註冊。
turn-preview-title = 輪到{ $name }了
turn-preview = 圈圈叉叉，{ versus }。開啟連結繼續玩。
match-preview-title = 圈圈叉叉：{ versus }
match-preview = { settings }。開啟連結就能觀戰，不用註冊。


## A room: above the board

score-label = ，{ $mark }，得分
tag-you = 你
tag-away = 離線
tag-open = 空位
level-tag = { $level ->
    [easy] 簡單
   *[medium] 普通
    [tough] 困難
    [hard] 超難
}
step-tag = { $number } 級
round-number = 第 { $number } 局
draw-count = { $count } 次平手

your-turn = 輪到你了<spoken>，你是 { $mark }</spoken>
turn-of = 輪到{ $name }了<spoken>，下 { $mark }</spoken>
you-win = 你贏了！
wins = { $name }贏了！
you-win-match = 你贏了這場比賽！
wins-match = { $name }贏了這場比賽！
a-draw = 平手
stalemate = 僵局

you-miscounted = 你有顆棋子消失了，沒連成一線。
miscounted = { $name }有顆棋子消失了，沒連成一線。
hint-unseated = 你在這裡已經沒有座位了。
hint-invited = 有人邀請你，請在下方加入。
hint-tap-to-join = 點一格，就能加入並下在那裡。
hint-freed = 這原本是{ $name }的座位，可在下方加入。
hint-predecessor = 你接手了{ $name }的座位和得分。
hint-watching = 你正在觀戰。
hint-waiting = 還在等朋友，可以在下方邀請。
hint-guest-gone = { $name }已不在座位上，可在下方邀請朋友。
hint-ring = 有虛線框的棋子這一步就會消失。
hint-helper-win = 小幫手找到能贏的格子了。
hint-helper-block = 小幫手說：要擋住那一格。
hint-helper-board = 小幫手說：那一格能拿下小棋盤。
hint-helper-danger = 小心：下在有標示的格子會輸掉這一局。
hint-away = 對手目前沒有連線。
resigned = { $name }認輸了。
settings = 先得 { $target } 分獲勝，{ variant }

tap-occupied = 請選空的格子。
tap-round-over = 這一局已經結束了。
tap-astray = 情況剛剛變了。
wait-for-turn = 等輪到你再下。
ringed = 這格還有棋子，你下完它才會消失。
wait-for-computer = 請等電腦下完。

mute = 靜音
undo = 悔棋
resign = 認輸
resign-effect = 這一局算你輸。
resign-effect-one-phone = 現在輪到誰，這一局就算誰輸。
resign-confirm = 好，認輸
take-back = 悔棋 <small>先問問對手</small>


## A room: a player's own card

card-action = 。選棋子或改名字
piece-heading = 選個棋子
piece = { $piece ->
   *[cat] 小貓
    [dog] 小狗
    [rabbit] 兔子
    [fox] 狐狸
    [owl] 貓頭鷹
    [frog] 青蛙
    [otter] 水獺
    [fish] 小魚
    [star] 星星
    [heart] 愛心
    [moon] 月亮
    [sun] 太陽
}
piece-none = X 和 O
helper = 小幫手
helper-help = 指出下了就贏的格子，或是一定要擋的格子。大家都看得到，用了小幫手的比賽拿不到徽章。
helper-is-on = ，已開啟小幫手
done = 完成


## A room: announcements

say-round = 第 { $number } 局，{ variant }。
say-taken-back = 已悔棋。
say-played = { $name }把 { $mark } 下在{ square }。
say-vanished = { square }的 { $mark } 消失了。
say-your-turn = 輪到你了，你是 { $mark }。
say-turn-of = 輪到{ $name }了，下 { $mark }。
say-doomed = { square }的 { $mark } 即將消失。
say-round-won = { $name }連成{ line }，贏了這一局。
say-match-won = { $name }連成{ line }，贏了這場比賽。
say-draw = 平手。
say-stalemate = 僵局：下了 60 步，沒人連成一線。
say-score = { $first }得 { $first-score } 分，{ $second }得 { $second-score } 分。
say-unseated = 你已經沒有座位了。
say-seat-open = 第二個座位空出來了。
say-guest-gone = { $name }已經不在這場比賽中了。
say-one-device = 兩位玩家都用這台裝置。
say-here = { $name }來了。
say-away = { $name }沒有連線。


## A room: results

verdict-won = { $name }獲勝
verdict-drawn = 平手
verdict-stalemate = 僵局
round-result = 第 { $number } 局：{ $verdict }
round-link = 第 { $number } 局<spoken>：{ $verdict }</spoken>
last-round = <small>上一局：</small>{ $verdict }
last-match = <small>上一場：</small>{ $verdict }
ended-in-line = 第 { $number } 步連成一線。
ended-full = 棋盤滿了，沒人連成一線。
ended-long = 下滿 60 步，算平手。
takebacks-used = 悔棋 { $count } 次。
review = 回顧
next-round = 下一局
next-round-in = { $variant ->
   *[classic] 換回經典玩法
    [vanish] 試試消失玩法
    [ultimate] 試試終極玩法
}
rematch = 再比一場
next-level = 挑戰「{ level-choice }」
next-step = 試試第 { $number } 級
classic-mastered = 跟「超難」的電腦平手三次，獲得一枚徽章！在經典玩法裡，這就是最好的成績了。消失玩法就有機會贏它。
find-better-move = 找出更好的一步
find-the-finish = 試下贏家的最後幾步
rematch-in = 改用{ variant }
total-score = 得分
total-slips = 失誤
total-takebacks = 悔棋
total-draws = 平手
review-a-round = 選一局來回顧
matches-won = <small>獲勝場數</small>{ $first }：{ $first-score } 場，{ $second }：{ $second-score } 場
result-shared = 圈圈叉叉：{ $first }得 { $first-score } 分，{ $second }得 { $second-score } 分。看看這一局是怎麼下的：


## A room: seats and sharing

invites-you = { $name }邀請你一起玩
join-again = 你已經不在座位上了。要重新加入嗎？
your-name = 你的名字
known-names = 最近用過的名字
are-you = 你是{ $name }嗎？
yes = 是
name-if-not = 不是的話，你的名字
join = 加入
unseated-heading = 你已經不在座位上了
unseated-host = 你的座位換到另一台裝置了。想換回來，請在那台裝置上按「{ private-heading }」。
unseated-guest = 你的座位已經讓出來，或是換到另一台裝置了。你還是可以觀戰。
watching-heading = 你正在觀戰
are-you-host = 如果你就是{ $name }，請用一開始的那個瀏覽器開啟這個連結。
are-you-player = 如果其中一位就是你，請用一開始的那個瀏覽器開啟這個連結，或在這裡開啟你的專屬連結。
watching-one-phone = 這場比賽是用一支手機玩的。想加入的話，可以請{ $name }在選單裡按「{ play-on-two }」。
watching-full = 兩個座位都有人了，是{ $first }和{ $second }。
watching-computer = { $name }正在跟電腦玩。
start-own-game = 自己開一場

ask-name = 是誰要邀請朋友？請填上你的名字。
skip = 略過

invite-heading = 邀請朋友
share-heading = 分享這個房間
show-qr = QR 碼
qr-code = 房間連結的 QR 碼
share = 分享
copy = 複製
copy-link = 複製連結
copied = 已複製
room-code = 房間代碼
link-is-local = 這個連結只能在這台電腦上使用。想邀請用手機的朋友，請改用這台電腦的網路位址（例如 192.168.1.7）開啟遊戲，不要用 localhost。
play-on-one = 改成只用這台裝置玩
is-it-still = 對手還是{ $name }嗎？
someone-else = 不，換人了
play-on-two = 用兩台裝置玩
play-on-two-effect = { $name }的座位會空出來，你會拿到一個連結，可以傳給對方。比數照算。
play-on-two-confirm = 好，開放座位
menu = 選單
face-to-face = 面對面玩
face-to-face-help = 適合把裝置平放在兩人中間。另一端的內容會轉向玩家2。
rename = 儲存
nudge = 提醒{ $name }該下棋了
nudge-text = { $name }，圈圈叉叉換你囉！
nudge-result = 把結果告訴{ $name }
nudge-result-text = { $name }，我們這局圈圈叉叉下完囉！
go-to-next-game = 下一場比賽
reopen-heading = 重新開放第二個座位
reopen-effect = { $name }會失去座位。之後你可以邀請任何人，或是只用這台裝置玩。
reopen-confirm = 好，重新開放
leave-heading = 離開這場比賽
leave-effect = 比數會保留，有連結的人都可以坐你的座位。
leave-confirm = 好，離開
private-heading = 換到另一台裝置
private-help = 在那台裝置上開啟這個專屬連結，或把它貼到已安裝的 App 首頁。拿到這個連結的人都能佔走你的座位。
private-is-local = 在另一台裝置上，請把 localhost 換成這台電腦的網路位址。
copy-private-link = 複製專屬連結

cookies-notice = Cookie 好像被封鎖了，請看下方說明。
cookies-heading = Cookie 好像被封鎖了
cookies-help = 遊戲要靠 Cookie 認出你的座位，但這個瀏覽器沒有傳回 Cookie。請允許本網站使用 Cookie，或改用別的瀏覽器。在那之前，你只能觀戰。
follow-again = 恢復自動更新
pause-updates = 暫停自動更新

kept = 這個房間會在最後一次變動後保留 { $time }。
kept-in-memory = 這個房間會在最後一次變動後保留 { $time }；如果伺服器重新啟動，就會提早刪除。
days = { $count } 天
hours = { $count } 小時
minutes = { $count } 分鐘
seconds = { $count } 秒


## A room: its script

reconnecting = 重新連線中…
connected = 已連線。
no-answer = 還沒有回應，繼續嘗試中…
taps-wait = 上一下還沒有回應，請稍等。
not-delivered = 沒有傳送成功，請再試一次。
taps-dropped = 後來點的幾下沒有算進去。
link-copied = 已複製連結。
signed-out = 被登出了嗎？點這裡重新整理。


## With no connection

ready-offline = 可以離線玩了
lobby-offline = 目前離線，還是可以在這台裝置上玩。
lobby-online = 已恢復連線。
opponent-link-offline = 跟朋友玩 <small>需要網路</small>
listed-on-device = { $caption } · 本機
forget-effect-on-device = 這場比賽只存在這台裝置上，移除後就不見了。
hint-on-device = 本機比賽：先得 { $target } 分獲勝，{ variant }
kept-on-device = 這場比賽只儲存在這台裝置上，所以不能分享。
playing-offline = 正在離線對局
kept-apart = 伺服器沒能接回這場比賽，現在它只儲存在這台裝置上。
unreachable-heading = 無法連線
unreachable = 遊戲的伺服器沒有回應。等它恢復，這個頁面就會自動繼續。
needs-connection = 跟朋友各用一台裝置玩，需要有網路。
not-on-device-heading = 不在這台裝置上
not-on-device = 離線比賽只會留在當時用的裝置上。如果就是這一台，而且比賽沒有被移除，請重新整理頁面。
cannot-keep = 這台裝置無法儲存比賽：儲存空間已滿、被停用或無法讀取。
crashed = 遊戲本身出了錯，所以什麼都沒有改變。請再試一次。


## Puzzles

puzzles = 謎題
puzzles-preview = 圈圈叉叉謎題：每天一題，還有做不完的練習
daily-heading = 今日謎題
daily-ultimate = { daily-heading }：{ rules-ultimate-heading }
daily-solved = 解開了！明天還有新題目。
daily-play = 開啟今日謎題
daily-help = 週一的最簡單，週日的最難。
weekday = { $weekday ->
   *[0] 週一
    [1] 週二
    [2] 週三
    [3] 週四
    [4] 週五
    [5] 週六
    [6] 週日
}
today = 今天
calendar-date = { $year }年{ $month }月{ $day }日
day-solved = { $caption }<spoken>，已解開</spoken>
day-helped = { $caption }<spoken>，已在協助下解開</spoken>
count-clean = <b>{ $count }</b> 自己解開
count-helped = <b>{ $count }</b> 在協助下解開
practice-heading = 練習
practice-help = 實心的按鈕是你現在的等級。不靠提示解開一題就升一級，答錯就降一級。
practice-variant = { variant-summary }：幾步獲勝？
practice-length = <spoken>{ variant-summary }，獲勝步數：</spoken>{ $count }
mistakes-heading = 你的錯題
mistakes-help = 輸了一局，或是本來會贏卻沒贏，就按「{ find-better-move }」。這台裝置會保留最近 20 題，直到你解開為止。{ rules-ultimate-heading }要在「{ review }」裡點「{ try-again }」，最多保留五個。
clear-mistakes = 清除這些錯題
clear-mistakes-effect = 清除後就找不回來了。
progress-heading = 這台裝置記得什麼
progress-kept = 有一個 Cookie 記著你解開的謎題、你的練習等級、還沒解開的錯題，以及你的徽章。這些都不會存在伺服器上。跟電腦的戰績也記在這個 Cookie 裡。
clear-confirm = 全部清除

puzzle-heading = 謎題 <small>{ variant }</small>
puzzle-of-day = 每日謎題 <small>{ $date }，{ variant }</small>
puzzle-of-your-own = 轉捩點 <small>{ variant }</small>
all-puzzles = 所有謎題
challenge-win = 你能用 { $mark } 在 { $count } 步內獲勝嗎？
challenge-draw = 你能用 { $mark } 守成平手嗎？
puzzle-preview = 這是{ variant }的圈圈叉叉謎題。開啟連結，點你想下的格子。
goal-win = 用 { $mark } 在 { $count } 步內獲勝
goal-draw = 用 { $mark } 守成平手
goal-better = 幫 { $mark } 找一步好棋
puzzle-solved = 解開了！
puzzle-told = 這就是答案
puzzle-wrong = 不是這一步
puzzle-help = 「3 步內獲勝」就是你先下、對手回一步，你再下就贏了。只有最快的贏法才算答對。

puzzle-counting = 步數是你和對手加起來算的。
puzzle-one-move = 找出不會輸的一步。
puzzle-ages = 棋子底下有幾個小點，就表示它還能在棋盤上留幾回合。
puzzle-reply = 答對了！{ $mark } 接著下在{ square }。
puzzle-answer = 答案是{ square }，點點看吧。
solved-win = 這就是最快的贏法。
solved-draw = 這一步守成了平手。
told-not-counted = 因為看過答案，這次不算解開。
solved-already = 這一題你已經解開了，想玩可以再來一次。
wrong-but-wins = 這樣也會贏，不過要 { $count } 步。還有更快的方法。
wrong-miscounted = 這條線要用到你有虛線框的棋子，但它消失了。{ $mark } 接著下在{ square }。
wrong-loses-now = { $mark } 接著下在{ square }，就贏了。
wrong-loses = { $mark } 接著下在{ square }，之後就有必勝的下法了。
wrong-draws = { $mark } 接著下在{ square }，就能守成平手。
idea-finish = 這一步就能連成一線。
idea-block = 對手快要連成一線了，先擋下來。
idea-defend = 別讓對手有必勝的下法。
idea-fork = 一次製造兩個威脅。
idea-unstoppable = 安排一條對手怎麼擋都擋不住的線。快消失的棋子是擋不了的。
idea-force = 製造一個威脅，讓對手只有一格可以選。
idea-quiet = 這一步還不會造成威脅。想想看最舊的棋子消失後，棋盤會變怎樣。
puzzle-any-good = 只要和最好的一步差不多就算對。
solved-better = 這是一步好棋。
wrong-weaker = 還有更強的一步。
puzzle-reply-in = 答對了！{ $mark } 接著下在{ place }。
puzzle-answer-in = 點燈泡那一格：{ place }。
wrong-loses-in = { $mark } 接著下在{ place }就贏了。
wrong-escapes = { $mark } 接著下在{ place }，你就來不及贏了。
idea-board = 看看{ board-name }。
idea-capture = 這一步能拿下一個小棋盤。
idea-sending = 這一步不拿棋盤。想想每一格會把對手送到哪裡。

show-hint = 提示
show-answer = 看答案
try-again = 再試一次
next-puzzle = 下一題
share-puzzle = 分享這一題
mistake-kept = 這台裝置會把它留在<a>你的謎題</a>裡，直到你解開為止。
boast-heading = 告訴朋友
boast = 我靠自己解開了{ $date }的圈圈叉叉謎題，{ $count } 步獲勝。你解得開嗎？
boast-helped = 我靠一點協助解開了{ $date }的圈圈叉叉謎題，{ $count } 步獲勝。你能靠自己解開嗎？
boast-date-ultimate = { $date }（{ rules-ultimate-heading }）


## The review

review-title = 回顧，第 { $number } 步
review-preview-title = 回顧一局圈圈叉叉
review-preview = 一步一步重看，看看下每一格會有什麼結果。
review-heading = 回顧 <small>{ variant }，第 { $number }/{ $total } 步</small>
mark-wins = <spoken>{ $mark } </spoken>贏了
mark-to-move = <spoken>{ $mark } </spoken>的回合
side = <spoken>{ $mark }：</spoken>{ $name }
round-damaged = 這個連結有一部分損壞了，無法顯示這一局後面的棋。請對方再傳一次連結。
slip-by = { $slip ->
   *[missed-win] 失誤：{ $name }下在{ square }就會贏，卻錯過了。
    [allowed-win] 失誤：{ $name }應該擋住{ square }才對。
}
turning-here = 上一步是轉折點。
outlook-win = { $name }只要不下錯，{ $count } 步內必勝。
outlook-loss = 雙方都用最好的下法，{ $name }會在 { $count } 步內輸。
outlook-draw = 雙方都用最好的下法，就會平手。
outlook-over = 往回退幾步，看看還可以怎麼下。
stepper = 一步一步重看這一局
step-start = 回到開頭
step-back = 上一步
step-forward = 下一步
step-end = 跳到最後
what-if = 換個下法呢？
back-to-round = 回到原本的棋局

play-on-heading = 從這裡接著玩
play-on-help = 由你接手 { $mark }，跟電腦對戰。請選電腦的難度：

turning-heading = 轉捩點
turning-win-to-loss = 第 { $number } 步，{ $name }下在{ square }，把勝利讓給了{ $other }。
turning-win-to-draw = 第 { $number } 步，{ $name }下在{ square }，讓到手的勝利溜走了。
turning-draw-to-loss = 第 { $number } 步，{ $name }下在{ square }，從這之後{ $other }就有必勝的下法了。
better-won-for = 如果下在{ square }，{ $name }就能贏。
better-won = 如果下在{ square }就能贏。
better-drew = 如果下在{ square }就能守成平手。
turning-show = 看看那一步
no-turning-heading = 沒有轉捩點
no-turning-won = 沒有人錯失平手或獲勝的機會。X 從第一步開始就有必勝的下法。
no-turning-drawn = 沒有人錯失平手或獲勝的機會。兩位都下得很棒！
no-turning-given = 從開始的局面起，沒有人錯失平手或獲勝的機會。
no-turning-yet-heading = 還沒有轉捩點
no-turning-yet = 目前還沒有人下錯。點一格試試看。

moves-heading = 下棋紀錄
listed-move = <spoken>{ $mark }，</spoken>{ square }
listed-turning-point = 轉捩點
listed-slip-tag = 失誤
listed-slip = { $slip ->
   *[missed-win] 失誤：本來下在{ square }就會贏
    [allowed-win] 失誤：應該擋住{ square }
}
share-position = 分享這個局面
share-position-help = 這個連結永遠有效，也不會連到任何房間。
review-help = 每個空格都會寫：輪到的人下在這裡，之後雙方步步完美，這個人最後會贏、會輸還是平手。「3 步內贏」是把雙方的步數加起來算。


## Refusals

refused-spent-token = 這個專屬連結已經失效了。
refused-not-seated = 你在這個房間沒有座位。
refused-stale = 棋局已經變了，請再看一次。
refused-round-over = 這一局已經結束了。
refused-not-your-turn = 還沒輪到你。
refused-occupied = 這一格已經有棋子了。
refused-too-late = 來不及悔棋了。
refused-nothing-to-undo = 你沒有可以收回的棋。
refused-round-not-over = 這一局還沒結束。
refused-match-over = 比賽結束了，再比一場吧。
refused-match-not-over = 比賽還沒結束。
refused-room-full = 兩個座位都有人了，你可以觀戰。
refused-computer-seat = 電腦的座位不能讓出來。
refused-piece-taken = 對方已經選了這種棋子。
refused-two-devices = 用兩台裝置玩的時候沒有小幫手。


## Problems

cross-site-heading = 不是來自本站
cross-site = 這份表單來自別的網站，所以沒有處理。
too-large-heading = 內容太多了
too-large = 傳送的內容超過表單的上限。
too-slow-heading = 等太久了
too-slow = 表單傳送逾時，請再試一次。
rate-limited-heading = 慢一點
rate-limited = 操作太頻繁了，請稍後再試。
no-room-heading = 沒有這個房間
no-room = 找不到這個代碼的房間。可能是打錯了，或是房間已經過期。
incomplete-heading = 少了一部分
incomplete = 連結或代碼不完整。請整段複製，或請對方再傳一次。
no-page-heading = 這裡什麼都沒有
no-page = 這個網址沒有網頁。
wrong-method = 這個網址不接受這種請求。
already-resumed-heading = 你已經入座了
already-resumed = 這個專屬連結已經用過了，這台裝置也已經有座位了。
no-cookie-heading = Cookie 被封鎖了
no-cookie = 入座需要 Cookie，但這個瀏覽器沒有傳送。請允許本網站使用 Cookie，或改用別的瀏覽器。

unavailable-heading = 抱歉，現在沒辦法
busy = 伺服器正忙，請稍後再試。
full = 伺服器沒有空間開新房間了，請晚點再試。
cannot-save = 伺服器暫時無法儲存，所以沒有任何變更。
save-uncertain = 伺服器無法確認是否儲存成功。請先看看遊戲的狀況，再試一次。
cannot-load = 伺服器無法讀取這個房間，請晚點再試。

failed-heading = 沒有成功
cut-off = 收到的表單不完整。
link-too-long = 這個房間的連結太長，無法產生 QR 碼。
damaged-link-heading = 這個連結損壞了
damaged-link = 連結少了一部分，或是被改過了。請對方再傳一次，或是改選別的謎題。
bad-move = { $reason ->
   *[occupied] 第 { $number } 步（{ $written }）不能下：那一格已經有棋子了。
    [round-over] 第 { $number } 步（{ $written }）不能下：這一局已經結束了。
    [not-a-square] 第 { $number } 步（{ $written }）不能下：格子的編號是 1 到 9。
}
bad-try = { $reason ->
   *[occupied] 試下的第 { $number } 步（{ $written }）無效：那一格已經有棋子了。
    [round-over] 試下的第 { $number } 步（{ $written }）無效：這一題已經結束了。
    [not-a-square] 試下的第 { $number } 步（{ $written }）無效：格子的編號是 1 到 9。
}
no-puzzle-heading = 這裡沒有謎題
no-puzzle-finished = 那一局已經結束，沒有下一步可以找了。
no-puzzle-lost = 在那個局面，輪到的人已經輸定了，找不出好棋。
no-puzzle-unproved = 那個局面沒能算出簡短的必勝下法，所以不是謎題。
no-such-length = { variant }謎題的「in」欄位必須是 { $number } 到 { $total } 之間的奇數。
name-too-long = 名字最多 { $count } 個字元。
code-missing = 需要房間的代碼或連結。
field-not-form = 「{ $field }」欄位必須以 { $choices } 格式傳送。
field-repeated = 「{ $field }」欄位出現了兩次，而且值不一樣。
field-not-listed = 「{ $field }」欄位必須是下列其中一個：{ $choices }。
field-not-number = 「{ $field }」欄位必須是整數。
field-not-date = 「{ $field }」欄位必須是日期，例如 2026-12-25。
field-not-square = 「{ $field }」欄位必須是 1 到 9 的數字。
field-missing = 缺少「{ $field }」欄位。
field-needs-computer = 「{ $field }」欄位只能用在跟電腦的比賽。
field-finished = 「{ $field }」欄位裡的這一局已經結束，不能接著玩。
field-illegal = 「{ $field }」欄位裡的這一步在那個局面不能下。


## Ultimate

board-name = { $board ->
    [top-left] 左上棋盤
    [top-middle] 上方棋盤
    [top-right] 右上棋盤
    [middle-left] 左邊棋盤
   *[centre] 中央棋盤
    [middle-right] 右邊棋盤
    [bottom-left] 左下棋盤
    [bottom-middle] 下方棋盤
    [bottom-right] 右下棋盤
}
place = { board-name }的{ square }

board-playable = { board-name }，可以下這裡
board-won = { board-name }，{ $mark } 已拿下
board-drawn = { board-name }，平手
square-frees = { square-empty }，下這裡對手就能任選棋盤

ultimate-length = 終極玩法一局大約要十分鐘，建議把獲勝分數設為 1。
hint-opening = 你下哪一格，決定對手下哪個棋盤。
hint-sending = 每一格都通往相同位置的棋盤。
hint-sent = 下一步：{ board-name }。
hint-anywhere = 下一步：任選一個還沒結束的棋盤。
refused-wrong-board = 現在不能下在那個棋盤。

say-played-in = { $name }把 { $mark } 下在{ place }。
say-board-won = { $mark } 拿下了{ board-name }。
say-board-drawn = { board-name }平手。
ended-closed = 所有棋盤都結束了，沒人連成一線。

rules-ultimate-heading = 終極玩法
rules-ultimate = 九個小棋盤組成一個大棋盤。三顆棋子連成一線，就拿下一個小棋盤；拿下的三個小棋盤連成一線，就贏了這一局。X 第一步下哪裡都可以。之後，你下在哪個位置的格子，對手就一定要下在相同位置的小棋盤。
rules-ultimate-sent = X 下在右上角的格子，所以 O 一定要下在右上棋盤。
rules-ultimate-closed = 小棋盤被拿下或是下滿，就結束了。被送到已結束的棋盤時，可以任選一個還沒結束的棋盤來下。下滿了卻沒連成一線的棋盤，不算任何人的。所有棋盤都結束了還沒有人連成一線，不管誰拿下的棋盤多，這一局都是平手。
rules-ultimate-free = 上一步指到的棋盤已經被拿下了，所以下一步可以任選一個還沒結束的棋盤。
rules-ultimate-won = 三個棋盤連成一線，就贏了這一局。
rules-ultimate-keyboard = 用鍵盤時，按格子的編號就好。可以選棋盤的時候，要先按棋盤的編號。按 Esc 可以取消所選的棋盤。
rules-ultimate-computer = 還沒有人徹底算清終極玩法，所以電腦在這裡也不是完美的。它有十個級別。低級別只看一兩步，還常常判斷錯誤。級別越高看得越遠，第 10 級非常難贏。

lesson-sending = 每一步都在做兩件事：佔一個格子，還有決定對手下哪個棋盤。第二件事常常更重要。在這些局面裡，除了一格，其他格子都會把對手送到能贏下這一局的地方。
task-sending = 只有一格不會馬上輸。把它找出來。
lesson-sending-title = 你的格子決定對手的棋盤
lesson-poison-title = 先看看會把對手送到哪裡
lesson-poison = 看看你要下的格子指到哪個棋盤。如果對手在那裡的一條線上已經有兩顆棋子，就能馬上拿下它，所以通常換一格下比較好。就連能拿下棋盤的格子，也可能是這樣的陷阱。
task-poison = 找出不讓對手拿下棋盤的最佳格子。
lesson-free-title = 讓對手隨意下，等於送禮物
lesson-free = 如果你下的格子指到已結束的棋盤，對手就能想下哪裡就下哪裡。只有自己也能得到好處時，才這樣下。
task-free = 找出不讓對手任選棋盤的最佳格子。
lesson-lines-title = 有些棋盤比較重要
lesson-lines = 中央棋盤有四條線經過，角落的有三條，邊上的只有兩條。跟你已經拿下的棋盤在同一條線上的，要去搶，其他的可以放掉。
task-lines = 拿下最能幫你連成一線的棋盤。
lesson-sacrifice-title = 送出一個棋盤
lesson-sacrifice = 有時最好的一步會讓對手拿下一個棋盤。想一想：那個棋盤能幫對手連成線嗎？對手拿下它的那一格，又會把你送到哪裡？
task-sacrifice = 找出可以送給對手的那個棋盤。
lesson-counting-title = 算清殘局
lesson-counting = 剩下的格子不多時，就別用猜的了。先找出能讓你贏下這一局的棋盤，再找一格，讓對手不管怎麼下，都會把你送到那裡或讓你任選棋盤。
lesson-heading = 第 { $number } 課：{ $title }
puzzle-of-lesson = 第 { $number } 課 <small>{ $title }</small>
all-lessons = 全部課程
learning-heading = 學習{ rules-ultimate-heading }
lessons-done = 已學完 { $number } 課，共 { $total } 課

percent = { $percent }%
outlook-estimate = 估計勝率：X { $crosses }，O { $noughts }。
outlook-proved = { $outcome ->
   *[win] 已確定：{ $name }有必勝的下法。
    [draw] 已確定：雙方都用最好的下法，{ $name }和對手都贏不了。
    [loss] 已確定：雙方都用最好的下法，{ $name }會輸。
}
worth-estimate = { square }：{ $mark } 的勝率約 { percent }
worth-proved = { $outcome ->
   *[win] { square }：已確定，{ $mark } 下這裡會贏
    [draw] { square }：已確定，{ $mark } 下這裡會平手
    [loss] { square }：已確定，{ $mark } 下這裡會輸
}
slip-in-board = { $slip ->
   *[missed-win] 失誤：{ $name }下在{ place }就會贏，卻錯過了。
    [allowed-win] 失誤：{ $name }本來下在{ place }就安全了。
}
chances-graph = 每一步之後雙方勝率的變化圖，吃虧的幾步標有圓點。
costliest-heading = { $name }最吃虧的幾步
costly-move = 第 { $number } 步：{ place }
costly-better = 燈泡標出了更好的一步（{ place }）。
costly-reply = 看對手的最佳應對
costly-instead = 看更好的一步
why-gave-board = 這一步把 { $mark } 送到了馬上就能拿下的{ board-name }。
why-gave-choice = 這一步讓 { $mark } 可以任選棋盤。
why-missed-board = 這一步錯過了拿下{ board-name }的機會。
why-missed-block = 這一步沒有擋住 { $mark } 在{ board-name }的那條線。
why-missed-win = 這一步錯過了必勝的下法。
why-allowed-win = 這一步之後，{ $mark } 就有必勝的下法了。
why-weaker = 還有更強的一步。
none-costly = 沒有哪一步特別吃虧。
chances-help = 打勾的格子最好，有圓點的差不多好。「?」比較差，「??」差很多。點一格試試看。
chances-stepping = 點圖表可以跳到那一步。在「{ what-if }」裡，前進一步會下最好的格子。

bad-move-board = 第 { $number } 步（{ $written }）不能下：下錯棋盤了。
bad-move-pair = 第 { $number } 步（{ $written }）不能下：每一步要寫成兩個 1 到 9 的數字。
field-not-place = 「{ $field }」欄位必須是兩個 1 到 9 的數字：先寫棋盤，再寫格子。


## Tournaments

tournament = 錦標賽
tournament-invitation = 舉辦錦標賽 <small>適合班級、聚會或辦公室</small>
tournament-new-heading = 舉辦錦標賽
tournament-new-lead = 把一組代碼秀在螢幕上，大家用自己的裝置加入，每下完一局就重新配對。
names-label = 名字
names-typed = 自己取 <small>由玩家輸入</small>
names-generated = 自動取名 <small>例如水獺7</small>
minutes-label = 時間長度（分鐘）
minutes-help = 不填的話，想什麼時候結束都可以。
tournament-create = 取得代碼
tournament-needs-connection = 錦標賽需要有網路。
generated-name = { piece }{ $number }
tournament-title = 錦標賽 <small>{ variant }</small>
tournament-preview-title = 來參加圈圈叉叉錦標賽
tournament-preview = 開啟連結就能玩，不用註冊。
tournament-listed = 回到你的錦標賽
tournament-listed-over = 你的錦標賽成績

door-address = 前往
door-code = 然後輸入
door-locked = 入口已關閉，新玩家無法加入。
tournament-qr = 錦標賽連結的 QR 碼
player-count = { $count } 位玩家
more-players = 還有 { $count } 位
nobody-yet = 還沒有人加入。
time-left = 剩餘時間
standings = 排行榜
column-rank = 名次
column-name = 名字
column-points = 得分
column-wins = 勝
column-draws = 平手
column-losses = 敗
scoring = 贏一局得 3 分，平手得 1 分。
points = { $count } 分
live-games = 進行中的對局
watch-game = 觀戰：{ versus }
last-games = 最後的對局還在進行。
podium-heading = 頒獎台
no-games = 沒有任何一局下完。
show-screen = 顯示大螢幕畫面

tournament-start = 開始
tournament-finish = 結束
end-now = 立刻結束
end-now-effect = 進行中的對局都不列入成績。
end-now-confirm = 好，結束
lock-door = 關閉入口
unlock-door = 開放入口
manage-players = 玩家
download-results = 下載成績
run-again = 再辦一次
go-to-next = 前往新的錦標賽
back-to-tournament = 回到錦標賽
player-name = 名字
remove-player = 移出
remove-player-effect = 如果這位玩家正在對局，就算對手贏。之後你還是可以讓這位玩家回來。
removed-heading = 已移出
restore-player = 恢復參賽
join-as-player = 以玩家身分加入
controls-heading = 把控制權轉到另一台裝置
controls-help = 拿到這個專屬連結的人都能接手控制權，所以別把它投影出來。
controls-reveal = 顯示連結和 QR 碼
controls-question = 要在這台裝置上接手控制權嗎？
controls-effect = 之後原本的裝置只能顯示錦標賽，這個連結也會失效。
controls-confirm = 接手控制權

tournament-join-heading = 加入錦標賽
tournament-join-generated = 系統會幫你取一個名字。
you-are = 你是{ $name }
wait-start = 加入成功！主辦人很快就會宣布開始。
wait-playing = 下一個就是你。正在等其他對局結束…
wait-fair = 正在等待其他對手，讓每個人都有公平的機會…
wait-alone = 正在等其他玩家準備好…
wait-server = 伺服器暫時無法開始對局，繼續嘗試中…
you-are-resting = 你正在休息，不會幫你安排對手。
you-were-slow = 上一局對手要求判勝了，所以你現在是休息狀態。
you-are-between = 要再來一局嗎？
you-are-playing = 前往你的對局
next-game = 下一局
rest = 休息
your-place = 第 { $number } 名（共 { $total } 人），得 { points }
see-results = 查看成績
your-games = 你的對局
game-won = 贏了{ $name }
game-lost = 輸給{ $name }
game-drawn = 跟{ $name }平手
game-void = 跟{ $name }的對局沒下完
tag-playing = 對局中
tag-ready = 準備好了
tag-resting = 休息中

hint-tournament = 錦標賽對局，{ variant }
hint-hurry = 快下吧，不然這一局可能會判你輸。
hint-claimed = { $name }太久沒下棋了。
hint-forfeit = 主辦人已經把{ $name }移出錦標賽。
hint-void = 這一局還沒下完，錦標賽就結束了。
no-result = 不計成績
claim-heading = { $name }一直沒下棋
claim-help = 你可以繼續等，也可以要求判勝，直接贏得這一局。
claim = 要求判勝

refused-tournament-game = 錦標賽的對局不能這麼做。
refused-too-early = 現在還不能要求判勝。
refused-no-clock = 只有錦標賽的對局才能要求判勝。
refused-not-organiser = 只有主辦人才能這麼做。
refused-not-player = 你還沒有加入這場錦標賽。
refused-no-player = 沒有這位玩家。
refused-tournament-full = 這場錦標賽已經額滿了。
refused-tournament-over = 這場錦標賽已經結束了。
refused-tournament-not-over = 這場錦標賽還沒結束。
refused-removed = 主辦人已經把你移出錦標賽。
no-tournament-heading = 沒有這場錦標賽
no-tournament = 這個連結找不到錦標賽。可能是打錯了，或是錦標賽已經過期。
no-pin = 這個代碼找不到可以加入的錦標賽。可能是打錯了、入口已關閉，或是錦標賽已經結束。如果這是房間代碼，那就是少了幾碼。
field-not-in-range = 「{ $field }」欄位必須是 { $number } 到 { $total } 之間的整數。

## A tournament as a lesson

format-label = 賽制
format-arena = 競技場 <small>一局接一局</small>
format-all = 循環賽 <small>互下兩局</small>
format-help = 競技場適合聚會或人多的班級。循環賽讓每個人都互相交手，能從最多 24 位玩家或機器人中找出最強的一位。
games-left = 還剩 { $count } 局
wait-others = 你已經跟每個人都下過了。正在等其他人下完…
cross-table = 對戰成績表
cross-table-help = 每個橫排是一位玩家對上各個對手的得分：前面是當 X 時的，後面是當 O 時的。
rule-card = { $variant ->
   *[classic] 三顆連成一線就贏：橫的、直的、斜的都可以。
    [vanish] 你只能留三顆棋子。下第四顆時，你最舊的那顆就會消失。
    [ultimate] 你下在哪個位置的格子，對手就要下在相同位置的小棋盤。
}

pause = 暫停
unpause = 繼續
paused = 主辦人暫停了所有對局。
organiser-controls = 主辦人控制台
finish-effect = 之後不會再開始新的對局，而且無法復原。進行中的對局還是會列入成績。
finish-confirm = 好，結束
merge-label = 這位玩家其實就是
merge-effect = 新裝置會沿用所選玩家的名字和得分，繼續參賽。
merge = 合併成一人
refused-has-played = 新加入的這位玩家已經有過對局了。
add-computer = 讓電腦也參賽
add-computer-help = 在循環賽裡，它會跟每個人下。在競技場裡，誰沒配到對手，它就跟誰下。
controls-qr = 專屬連結的 QR 碼
delete-heading = 刪除這場錦標賽
delete-effect = 裡面的名字和對局會立刻刪除，無法復原。之前或之後舉辦的場次需要另外刪除。
delete-confirm = 好，刪除

not-you = 不是{ $name }？
not-you-effect = { $name }的得分會全部保留，之後還可以用這台裝置回來繼續玩。
back-as = 我是{ $name }

no-points = 排行榜上沒有人得分。
discuss = 討論對局
game-count = { $count } 局
outcomes-heading = 誰贏了？
outcomes-help = 這裡只計算下到最後的對局。
mark-won = { $mark } 獲勝
perfect-classic = 雙方都沒下錯的話，每一局都會平手。
perfect-vanish = 雙方都沒下錯的話，X 第一步會下在邊格，而且一定會贏。
openings-heading = 第一步下哪裡，結果怎麼樣
openings-help = 每一格都會寫有幾局是從這裡開始的，以及這些對局的結果。
opening-result = { $caption }：X 贏 { $first-score } 局，O 贏 { $second-score } 局，平手 { $count } 局。
opening-wins = <small>都沒下錯：</small>X 贏
opening-draws = <small>都沒下錯：</small>平手
talking-heading = 值得討論的對局
talk-comeback = 最大的逆轉
talk-mistake = 最常導致輸棋的一步 <small>{ game-count }</small>
talk-missed = 錯過的獲勝機會
talk-quickest = 贏得最快的一局
talk-longest = 步數最多的一局
all-games = 所有對局
later-games = 後面的對局
game-number = 第 { $number } 局
where-to-go = { $mark } 該下哪裡？
column-game = 對局
column-winner = 贏家
