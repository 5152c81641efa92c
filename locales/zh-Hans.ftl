### Simplified Chinese, mainland usage. Model-translated: no native speaker has checked it.
###
### Tic-tac-toe 井字棋 · Classic 经典（模式） · Vanish 消失（模式） · Move 步, to play 走 · Turn 回合 · Round 局 · Match 比赛（场）
### Take-back and Undo 悔棋 · Slip 失误 · Draw 平局 · Stalemate 僵局 · Fork 双杀 · Threat 威胁 · Block 堵
### Room 房间 · Seat 座位 · Host 房主 · Lobby 首页 · Private link 专属链接 · Review 复盘 · Turning point 转折点
### Puzzle 谜题（道） · Your own mistakes 错题 · Piece 棋子（颗） · Ring 虚线圈 · Row 横行 · Column 竖列 · Diagonal 斜线
### Centre 中心 · Corner 角格 · Edge 边格 · Easy, Medium, Tough, Hard 简单、中等、较难、最难
### Ultimate 终极（模式） · Small board 小棋盘 · Closed 已结束 · Chance 胜率 · Estimate 估计 · Proved 已算清
### Helper 小助手 · Piece (the animal or shape that a player picks) 棋子（种） · Badge 徽章（枚）
### Tournament 锦标赛（场） · Game (one round of a tournament) 对局（局） · Organiser 组织者
### A tournament's code 参赛码 · Door 入口 · Claim the win 要求判胜
###
### A space goes around digits and Latin letters, but not around a name, which may be Chinese, nor in or around a date.


## The language picker

language-name = 简体中文
language-label = 语言
language-note = 中文版由 AI 模型翻译，欢迎指正。


## Shared words

site-name = 井字棋
page-title = { $title } · { site-name }
site-preview = 经典、消失、终极三种模式，一部手机、两部手机都能玩，还能挑战电脑。不用注册，没有广告，不限时间。
app-description = 一部手机、两部手机都能玩，还能挑战电脑。
guides = 指南
rules = 规则
strategy = 攻略
play = 开始玩
start-new-game = 开始新游戏
back-to-room = 返回房间

unnamed-player = 玩家{ $number }
namesake = ({ $number })
computer = 电脑
player = { $name }
versus = { $first } 对 { $second }

variant = { $variant ->
   *[classic] 经典模式
    [vanish] 消失模式
    [ultimate] 终极模式
}

square = { $square ->
    [top-left] 左上角
    [top-middle] 上边中间
    [top-right] 右上角
    [middle-left] 左边中间
   *[centre] 中心
    [middle-right] 右边中间
    [bottom-left] 左下角
    [bottom-middle] 下边中间
    [bottom-right] 右下角
}

line = { $line ->
   *[top-row] 上面一行
    [middle-row] 中间一行
    [bottom-row] 下面一行
    [left-column] 左边一列
    [middle-column] 中间一列
    [right-column] 右边一列
    [falling-diagonal] 左上到右下的斜线
    [rising-diagonal] 右上到左下的斜线
}


## The board, spoken

board = 棋盘
diagram = 棋盘。
diagram-empty = 没有棋子。
full-stop = 。
square-empty = { square }，空
square-marked = { square-empty }，已标出
square-taken = { square }，{ $mark }
square-doomed = { square-taken }，即将消失
square-ageing = { $count ->
    [1] { square-taken }，最早的一颗
   *[other] { square-taken }，还剩 { $count } 个回合
}
square-winning = { square-taken }，在获胜的线上
worth-win = <spoken>{ $caption }：</spoken>{ $count } 步内<b>赢</b> <small>{ $mark } 走这里</small>
worth-draw = <spoken>{ $caption }：</spoken><b>平局</b> <small>{ $mark } 走这里</small>
worth-loss = <spoken>{ $caption }：</spoken>{ $count } 步内<b>输</b> <small>{ $mark } 走这里</small>


## Rules

explore = 试一试<spoken>这个局面：{ $caption }</spoken>
learn-to-win = 学学怎么赢
rules-preview = 井字棋规则：经典模式、消失模式和终极模式
rules-heading = 怎么玩
rules-lead = 两人轮流在格子里下棋。谁的三颗棋子先连成一线，谁就赢下这一局。
rules-classic-heading = 经典模式
rules-classic = 先走的用 X，后走的用 O。已经有棋子的格子不能再走。九个格子都满了还没人连成线，就是平局。第九步才连成线也算赢。
rules-classic-win = X 赢了：三颗连成一线。
rules-classic-draw = 平局：棋盘满了，没人连成线。
rules-lines-heading = 八条线
rules-lines = 三条横行、三条竖列，还有两条斜线。
rules-not-lines-heading = 这些不算线
rules-not-lines = 线必须是直的，从棋盘的一头连到另一头。不能拐弯，不能歪，也不能从一边出去再从另一边绕回来。
rules-vanish-heading = 消失模式
rules-vanish = 高手玩经典模式，总是打成平局。在消失模式里，每人只能留三颗棋子：走第四颗时，你最早的那颗就会消失。棋子留得越久就变得越小，下面有几个小点，就表示还剩几个回合。快要消失的那颗会套上虚线圈。
rules-vanish-order = 你选格子的时候，它还占着位置，所以不能走那一格。选好以后，它先消失，新棋子再落下，最后才看有没有连成线。
rules-miscount-heading = 人人都会看错的一条线
rules-miscount-before = 轮到 X。左边一列看着能赢，可左上角的 X 套着虚线圈。
rules-miscount-after = X 走左边中间，左上角的 X 就消失了。线上只有两颗，不是三颗，而且现在 O 走标出的格子就能赢。
rules-stalemate = 棋盘永远填不满，所以走完 60 步还没人连成线，这一局就是僵局，按平局算。第 60 步才连成线也算赢。
rules-matches-heading = 比赛怎么算、谁先走
rules-matches = 一场比赛可以定为先得 1 分、2 分或 3 分获胜。赢一局得一分，平局不得分。经典模式打平后，点一下就能用消失模式开始下一局，比分保留。
rules-openers = 第一局由玩家1先走，之后每局轮流先走。也可以在首页选“输家”：谁输了这一局，下一局谁先走；平局就换人先走；输了整场比赛的人，再来一场时先走。和电脑玩时总是轮流先走。轮流先走时，每场比赛的第一局也轮流先走。
rules-colours = 先走的总是用 X，所以你有时用 X，有时用 O，但你的颜色不会变。
rules-child-heading = 和孩子一起玩
rules-piece = <b>选个棋子。</b>点棋盘上方你自己的卡片，选一种动物或图形。不管谁先走，每一局你都用这种棋子。设备会把它和你的名字一起记住。
rules-helper = <b>小助手</b>也在这张卡片上，两人同屏玩或者和电脑玩时可以开启。轮到这位玩家时，它会指出能赢的格子，或者必须堵住的格子。
rules-takebacks-heading = 悔棋
rules-takebacks-people = <b>两个人玩时</b>，点错了可以在 2.5 秒内悔棋，哪怕那一步已经结束了比赛。记得先问问对手。对手一走下一步，就不能悔了。如果 2.5 秒太短，可以在首页把悔棋设为“不限时”，下一步走出之前都能悔。
rules-takebacks-computer = <b>和电脑玩时</b>，随时可以点“悔棋”。每点一次，就收回你的一步和电脑应的那一步。结果卡上会写着你悔了几次。
rules-slips-heading = 失误
rules-slips = 一步就能赢却错过了，或者明明堵得住却让对手下一步就能赢，都叫失误。比赛总结会统计每个人的失误次数，复盘会指出当时该走哪一格。悔掉的那一步不算失误。
rules-computer-heading = 电脑
rules-easy-heading = 简单
rules-easy = 常常该赢不赢，该堵不堵。<b>初学就选这个难度</b>：只要不失误，你多半能赢。
rules-medium-heading = 中等
rules-medium = 从不失误，但也不会提前计划。用<a>双杀</a>就能打败它。
rules-tough-heading = 较难
rules-tough = 能往后算四步（双方的都算在内）。它看得出你要双杀，却看不出为双杀铺路的那一步。
rules-hard-heading = 最难
rules-hard = 每一步都完美。在经典模式里，谁也赢不了它。在消失模式里，先走的一方有必胜的走法，所以它先走就一定赢；如果你先走，又步步完美，它就会输。
rules-ways-heading = 几种玩法
rules-paper-heading = 在纸上玩
rules-paper = 画两横两竖，成一个“井”字。玩消失模式时，每人拿三枚硬币，每次都把在棋盘上放得最久的那枚挪到空格里。
rules-one-phone-heading = 用一部手机
rules-one-phone = 选“两人对战”，轮流拿手机。
rules-two-devices-heading = 用两台设备
rules-two-devices = 选“和朋友玩”，再把链接发给朋友，或者让朋友扫二维码。用一部手机玩的比赛，也可以随时在菜单里点“用两台设备玩”来切换。
rules-keyboard-heading = 用键盘
rules-keyboard = 先按 Tab 键移到棋盘上。然后按数字 1 到 9 落子，从左上角数起，从左到右、从上到下；也可以用方向键选格子，按回车键落子。按 U 键悔棋。
rules-questions-heading = 常见问题
rules-first-player-question = 先走的人一定能赢吗？
rules-first-player-answer = 经典模式里不能，双方都不走错就是平局。消失模式里可以，不过要走 13 步，很少有人找得到这种走法。
rules-time-question = 有时间限制吗？
rules-time-answer = 普通比赛没有：想得再久或者掉线了，都不算输。在锦标赛里，如果你 1 分钟不走棋（终极模式是 2 分钟），对手就可以要求判胜。
rules-closed-question = 我把页面关了，比赛是不是就没了？
rules-closed-answer = 不会。用同一个浏览器再打开链接就行，也可以在首页点“{ own-games }”。
rules-watching-question = 为什么我只能观战？
rules-watching-answer = 一个座位只认一个浏览器，聊天软件自带的浏览器算是另一个。请在原来的浏览器里点“换到另一台设备”，或者请房主重新开放第二个座位。
rules-offline-question = 没有网也能玩吗？
rules-offline-yes = 能。这个浏览器已经存好了游戏，不联网也能两人用一部手机玩，或者和电脑玩。把它添加到主屏幕，打开更方便。只有锦标赛和用两台设备比赛才需要服务器。
rules-offline-iphone = 在 iPhone 或 iPad 上，主屏幕上的游戏会单独保存比赛，和 Safari 里的不互通。联网时先从主屏幕打开一次，以后离线也能玩。
rules-offline-no = 用这个浏览器打开这个网址时不行。离线玩需要安全的（https）网址和 JavaScript，浏览器还得允许游戏保存文件。
rules-kept-heading = 会保存什么
rules-kept-on-device = <b>你的设备上</b>有两个 Cookie，分别保存：代表你的浏览器的一个随机数；你最近用的设置、名字和棋子。浏览器还会记住你有没有静音；如果你选了语言，也会有一个 Cookie 记下来。
rules-kept-progress = <b>如果你做谜题或者和电脑玩</b>，另一个 Cookie 会记下你的成绩。在<a>谜题页面</a>可以看到它记了什么，也可以清除。
rules-kept-offline = <b>为了能离线玩</b>，浏览器会保存游戏本身、你上次的设置、你最近在服务器上用一部手机玩或和电脑玩的比赛的副本，以及最多 50 场在本机开始的比赛。超过 50 场时，先删除已结束的比赛中最早的一场。在本机开始的比赛绝不会存到服务器上。清除本网站的数据会删掉这些比赛；如果一周没来，Safari 也可能删掉它们，除非你已经把游戏添加到主屏幕。如果服务器上的比赛中途断网，离线时下的棋之后会发给服务器。
rules-kept-tournament = <b>举办锦标赛时</b>，服务器还会保存玩家的名字、各自浏览器的随机数和对局，保留时间和房间一样。
rules-kept-on-server = <b>服务器上</b>保存着每个房间的设置、名字、每一步棋和比分，还有入座过的浏览器的随机数和专属链接。房间页面上写着会保留多久，到期就删除。这里没有账号，没有跟踪器，也不会向任何别的网站发送数据。


## Strategy

explore-any = 试试任意局面
strategy-preview = 井字棋怎么赢
strategy-heading = 怎么赢
strategy-title = { strategy }：{ variant-summary }
strategy-lead = 能赢就赢，该堵就堵。都不是的话，就想办法同时做出两个威胁（再走一步就能连成的线）。
strategy-squares-heading = 最好的格子
strategy-squares = 经过中心的线有四条，经过角格的有三条，经过边格（每条边中间那格）的只有两条。所以玩经典模式时，先占中心，再占角格，实在没办法才走边格。双方都不走错的话，就是平局。
strategy-blocking-heading = 堵住对手
strategy-blocking = 每走一步之前都先看看：有没有哪条线上已经有对手的两颗棋子，第三格还空着？
strategy-block = 轮到 O。X 在斜线上已经有两颗，所以 O 必须走左下角，走别处都会输。
strategy-forks-heading = 做出双杀
strategy-forks = 双杀就是同时有两个威胁。对手只堵得住一个，所以输赢多半靠双杀决定。
strategy-fork-start = X 占了中心，O 只占了边格。X 再占一个角格，逼 O 去堵。
strategy-fork-join = O 堵上了。现在 X 要找两条线相交的格子，标出的两格都可以。
strategy-fork-made = 双杀！标出的两格 X 走哪个都能赢，O 只堵得住一个。
strategy-second-heading = 后走怎么办
strategy-second = 在经典模式里，后走也总能守成平局。中心空着就占中心，不然就占角格。之后按下面的顺序想，做最先能做到的那一项。
strategy-step-win = 连成一线。
strategy-step-block = 对手一条线上有两颗了，就去堵。
strategy-step-force = 自己在一条线上凑出两颗，但要先看清：对手来堵的那一格，不能正好让对手形成双杀。
strategy-step-fork = 抢先占住对手能做出双杀的格子。没有这样的格子，就走哪里都行。
strategy-answer-centre = 对手走中心，你就走角格。走边格会输。
strategy-answer-corner = 对手走角格，你就走中心。走别处都会输。
strategy-answer-edge = 对手走边格，你也走中心。
strategy-corner-and-edge = X 走右上角就能双杀。O 走任何一个标出的格子，都能逼 X 去堵没有危险的地方。要是走左下角，X 就得堵右上角，正好形成双杀。
strategy-opposite-corners = 对手占了斜对着的两个角，你就走边格。要是走角格，X 一堵就正好形成双杀。
strategy-vanish = 只剩一个小点的棋子快要消失了，所以要想象棋盘上没有它们的样子。下面每个窍门都配了一道谜题。
strategy-decoy-heading = 只有最新的两颗才算数
strategy-decoy = 新棋子落下之前，你那颗套着虚线圈的棋子就先消失了，所以不能靠它连线。
strategy-decoy-puzzle = 轮到 X。标出的格子看着能赢，可那条线要用到虚线圈里的 X。找找真正能赢的那一格。
strategy-false-threat-heading = 有些威胁是假的
strategy-false-threat = 对手在棋盘上有三颗棋子时也一样。这时，一条线上的两颗棋子里，只要有一颗是对手最早的那颗，就不算威胁，别浪费一步去堵。对手只有两颗棋子时，哪颗都不会消失，你就必须去堵。
strategy-false-threat-puzzle = 轮到 X。O 好像走标出的格子就能赢，可右上角的 O 会先消失。用省下的这一步取胜吧。
strategy-opening-heading = 第一步走边格
strategy-opening = 玩消失模式时，第一步要走边格，别走中心。之后不管你用 X 还是 O，每一步都想想上面三个窍门。
solve-it = 解解看<spoken>：{ $caption }</spoken>
strategy-vanish-opening = 只有走边格才有必胜的走法，一共要 13 步。走中心或角格都是平局。
strategy-trap-heading = 消失陷阱
strategy-trap = 每走一步之前都想一想：哪颗棋子快消失了？它是不是正堵着一条线？
strategy-trap-seen = 轮到 O。中心的 X 是最早的一颗，所以中间一列不算威胁。O 走右下角。
strategy-trap-set = 斜线全靠虚线圈里的 X 堵着，可不管 X 走哪里，它都会消失。
strategy-trap-sprung = X 想连中间一列，结果中心空了出来，O 走中心就赢了。


## The lobby

lobby-prompt = 点一个格子就开始
starting = 正在开始…
still-starting = 房间还在准备。
starting-slowly = 还没有回应…
opponent-label = 和谁玩
opponent-friend = 两人对战 <small>共用一个屏幕</small>
opponent-link = 和朋友玩 <small>各用一台设备</small>
opponent-computer = 和电脑玩 <small>难度可选</small>
variant-label = 规则
variant-choice = { $variant ->
   *[classic] 经典 <small>3 颗连成一线</small>
    [vanish] 消失 <small>每人 3 颗棋子</small>
    [ultimate] 终极 <small>9 个棋盘</small>
}
target-label = 获胜分数
target-choice = { $target }
level-label = 电脑难度
level-choice = { $level ->
    [easy] 简单
   *[medium] 中等
    [tough] 较难
    [hard] 最难
}
step-choice = 第 { $number } 级
step-beaten = { step-choice }，已战胜
step-suggested = 下一个目标：第 { $number } 级（共 10 级）
name-label = 玩家{ $number }的名字
name-prompt = 名字
settings-label = 更多设置
variant-summary = { $variant ->
   *[classic] 经典模式
    [vanish] 消失模式
    [ultimate] 终极模式
}
target-summary = 先得 { $target } 分
opener-summary = 输家先走
first-summary = 电脑先走
takeback-summary = 悔棋不限时
opener-label = 谁先走
first-you = 你
opener-alternate = 轮流
opener-loser = 输家
takeback-label = 悔棋
takeback-timed = 限时 <small>2.5 秒</small>
takeback-untimed = 不限时 <small>到下一步为止</small>
badges-heading = 你的徽章
beaten-in = 在{ variant }里战胜过：
held-hard = 三次打平“最难”的电脑
own-games = 你的比赛
games-due = 你的比赛。轮到你的：{ $count }
games-waiting = 等待中
games-finished = 已结束
games-none = 这个浏览器里还没有比赛。
just-now = 刚刚
minutes-ago = { $count } 分钟前
hours-ago = { $count } 小时前
days-ago = { $count } 天前
record-heading = 和电脑的战绩（局数）
record-won = 胜
record-lost = 负
listed-your-move = 轮到你了
listed-waiting = 等朋友加入
forget-label = 从列表中移除“{ versus }”
forget-effect = 只是从列表中移除，用链接还能打开这场比赛。
forget-confirm = 移除
lobby-promise = 不用注册，没有广告，不限时间。

code-label = 用房间号、参赛码或链接加入
code-example = K7MQ-4XWD-2HNP
code-submit = 进入
find-heading = 加入游戏
find-help = 锦标赛的参赛码是 6 位，房间号是 12 位，都由字母和数字组成。也可以直接粘贴完整的链接。


## A private link

resume-title = 在这里继续
resume-preview-title = 井字棋专属链接
resume-preview = 想用哪台设备玩，就在哪台设备上打开。
resume-heading = 要在这台设备上继续吗？
resume-one-seat = { $name }在“{ versus }”这场比赛中的座位会换到这台设备上。
resume-both-seats = “{ versus }”这场比赛的两个座位都会换到这台设备上。
resume-effect = 之后原来的设备只能观战，这个链接也会失效。
resume-own = 这个座位已经在这台设备上了。请在另一台设备上打开链接。
resume-opponents = 这是{ $name }的专属链接，而你坐的是另一个座位。继续的话，两个座位都归你，{ $name }就只能观战了。
resume-confirm = 在这里继续
resume-decline = 只观战
resume-cancel = 保持原样


## A room: title and preview

title-invited = 有人邀请你
title-your-turn = 轮到你了
title-turn-of = 轮到{ $name }了
title-round-over = 本局结束
title-match-over = 比赛结束
invitation-preview-title = { $name }邀请你玩井字棋
invitation-preview-unnamed = 有人邀请你玩井字棋
invitation-preview = { settings }。打开链接，点“加入”就行，不用注册。
turn-preview-title = 轮到{ $name }了
turn-preview = 井字棋，{ versus }。打开链接接着玩。
match-preview-title = 井字棋：{ versus }
match-preview = { settings }。打开链接就能观战，不用注册。


## A room: above the board

score-label = ，{ $mark }，得分
tag-you = 你
tag-away = 离线
tag-open = 空位
level-tag = { $level ->
    [easy] 简单
   *[medium] 中等
    [tough] 较难
    [hard] 最难
}
step-tag = { $number } 级
round-number = 第 { $number } 局
draw-count = { $count } 次平局

your-turn = 轮到你了<spoken>，你用 { $mark }</spoken>
turn-of = 轮到{ $name }了<spoken>，用 { $mark }</spoken>
you-win = 你赢了！
wins = { $name }赢了！
you-win-match = 你赢了这场比赛！
wins-match = { $name }赢了这场比赛！
a-draw = 平局
stalemate = 僵局

you-miscounted = 你有颗棋子消失了，没连成线。
miscounted = { $name }有颗棋子消失了，没连成线。
hint-unseated = 你在这里已经没有座位了。
hint-invited = 有人邀请你，请在下方加入。
hint-tap-to-join = 点一个格子，就能加入并走这一格。
hint-freed = 这原来是{ $name }的座位，可在下方加入。
hint-predecessor = 你接手了{ $name }的座位和得分。
hint-watching = 你正在观战。
hint-waiting = 还在等朋友，可以在下方邀请。
hint-guest-gone = { $name }已不在座位上，可在下方邀请朋友。
hint-ring = 虚线圈里的棋子这一步就会消失。
hint-helper-win = 小助手找到了能赢的格子。
hint-helper-block = 小助手说：要堵住那一格。
hint-helper-board = 小助手说：那一格能赢下小棋盘。
hint-helper-danger = 小心：走标出的格子会输掉这一局。
hint-away = 对手现在不在线。
resigned = { $name }认输了。
settings = 先得 { $target } 分获胜，{ variant }

tap-occupied = 请选一个空格。
tap-round-over = 这一局已经结束了。
tap-astray = 情况刚刚有了变化。
wait-for-turn = 等轮到你再走。
ringed = 这格还有棋子，你走完它才消失。
wait-for-computer = 等电脑走完这一步。

mute = 静音
undo = 悔棋
resign = 认输
resign-effect = 这一局算你输。
resign-effect-one-phone = 现在轮到谁，这一局就算谁输。
resign-confirm = 好，认输
take-back = 悔棋 <small>先问问对手</small>


## A room: a player's own card

card-action = 。选棋子或改名字
piece-heading = 选个棋子
piece = { $piece ->
   *[cat] 小猫
    [dog] 小狗
    [rabbit] 兔子
    [fox] 狐狸
    [owl] 猫头鹰
    [frog] 青蛙
    [otter] 水獭
    [fish] 小鱼
    [star] 星星
    [heart] 爱心
    [moon] 月亮
    [sun] 太阳
}
piece-none = X 和 O
helper = 小助手
helper-help = 指出能赢的格子，或者必须堵住的格子。大家都看得到，用了小助手的比赛拿不到徽章。
helper-is-on = ，已开启小助手
done = 完成


## A room: announcements

say-round = 第 { $number } 局，{ variant }。
say-taken-back = 已悔棋。
say-played = { $name }把 { $mark } 下在了{ square }。
say-vanished = { square }的 { $mark } 消失了。
say-your-turn = 轮到你了，你用 { $mark }。
say-turn-of = 轮到{ $name }了，用 { $mark }。
say-doomed = { square }的 { $mark } 即将消失。
say-round-won = { $name }连成了{ line }，赢了这一局。
say-match-won = { $name }连成了{ line }，赢了这场比赛。
say-draw = 平局。
say-stalemate = 僵局：走了 60 步，没人连成线。
say-score = { $first }得 { $first-score } 分，{ $second }得 { $second-score } 分。
say-unseated = 你已经没有座位了。
say-seat-open = 第二个座位空出来了。
say-guest-gone = { $name }已经不在这场比赛中了。
say-one-device = 两位玩家都用这台设备。
say-here = { $name }来了。
say-away = { $name }不在线。


## A room: results

verdict-won = { $name }获胜
verdict-drawn = 平局
verdict-stalemate = 僵局
round-result = 第 { $number } 局：{ $verdict }
round-link = 第 { $number } 局<spoken>：{ $verdict }</spoken>
last-round = <small>上一局：</small>{ $verdict }
last-match = <small>上一场：</small>{ $verdict }
ended-in-line = 第 { $number } 步连成一线。
ended-full = 棋盘满了，没人连成线。
ended-long = 走满 60 步，算平局。
takebacks-used = 悔棋 { $count } 次。
review = 复盘
next-round = 下一局
next-round-in = { $variant ->
   *[classic] 换回经典模式
    [vanish] 试试消失模式
    [ultimate] 试试终极模式
}
rematch = 再来一场
next-level = 挑战“{ level-choice }”
next-step = 试试第 { $number } 级
classic-mastered = 三次打平“最难”的电脑，获得一枚徽章！在经典模式里，这就是最好的成绩。消失模式里倒是能赢它。
find-better-move = 找出更好的一步
find-the-finish = 试走赢家的最后几步
rematch-in = 换成{ variant }
total-score = 得分
total-slips = 失误
total-takebacks = 悔棋
total-draws = 平局
review-a-round = 选一局复盘
matches-won = <small>获胜场数</small>{ $first }：{ $first-score } 场，{ $second }：{ $second-score } 场
result-shared = 井字棋：{ $first }得 { $first-score } 分，{ $second }得 { $second-score } 分。看看这一局是怎么走的：


## A room: seats and sharing

invites-you = { $name }邀请你一起玩
join-again = 你已经不在座位上了。要重新加入吗？
your-name = 你的名字
known-names = 最近用过的名字
are-you = 你是{ $name }吗？
yes = 是
name-if-not = 不是的话，你的名字
join = 加入
unseated-heading = 你已经不在座位上了
unseated-host = 你的座位换到了另一台设备上。想换回来，请在那台设备上点“{ private-heading }”。
unseated-guest = 你的座位已经让出，或者换到了另一台设备上。你还可以观战。
watching-heading = 你正在观战
are-you-host = 如果你就是{ $name }，请用最初的那个浏览器打开这个链接。
are-you-player = 如果其中一位就是你，请用最初的那个浏览器打开这个链接，或者在这里打开你的专属链接。
watching-one-phone = 这场比赛是用一部手机玩的。想加入的话，可以请{ $name }在菜单里点“{ play-on-two }”。
watching-full = 两个座位都有人了，是{ $first }和{ $second }。
watching-computer = { $name }正在和电脑玩。
start-own-game = 自己开一场

ask-name = 是谁在邀请？填上你的名字吧。
skip = 跳过

invite-heading = 邀请朋友
share-heading = 分享这个房间
show-qr = 二维码
qr-code = 房间链接的二维码
share = 分享
copy = 复制
copy-link = 复制链接
copied = 已复制
room-code = 房间号
link-is-local = 这个链接只能在这台电脑上打开。想邀请用手机的朋友，请改用这台电脑的网络地址（比如 192.168.1.7）打开游戏，不要用 localhost。
play-on-one = 改成只用这台设备玩
is-it-still = 对手还是{ $name }吗？
someone-else = 不，换人了
play-on-two = 用两台设备玩
play-on-two-effect = { $name }的座位会空出来，你会得到一个可以发给对方的链接。比分保留。
play-on-two-confirm = 好，开放座位
menu = 菜单
face-to-face = 面对面玩
face-to-face-help = 适合把设备平放在两人中间。屏幕另一头的内容会转向玩家2。
rename = 保存
nudge = 提醒{ $name }该走棋了
nudge-text = { $name }，井字棋轮到你啦！
nudge-result = 把结果告诉{ $name }
nudge-result-text = { $name }，我们这局井字棋下完啦！
go-to-next-game = 下一场比赛
reopen-heading = 重新开放第二个座位
reopen-effect = { $name }会失去座位。之后你可以邀请任何人，也可以只用这台设备玩。
reopen-confirm = 好，重新开放
leave-heading = 退出这场比赛
leave-effect = 比分会保留，有链接的人都可以坐你的座位。
leave-confirm = 好，退出
private-heading = 换到另一台设备
private-help = 在那台设备上打开这个专属链接，或者把它粘贴到已安装应用的首页。谁拿到这个链接，谁就能坐你的座位。
private-is-local = 在另一台设备上，请把 localhost 换成这台电脑的网络地址。
copy-private-link = 复制专属链接

cookies-notice = Cookie 好像被禁用了，请看下方说明。
cookies-heading = Cookie 好像被禁用了
cookies-help = 游戏靠 Cookie 认出你的座位，但这个浏览器没有发回 Cookie。请允许本网站使用 Cookie，或者换个浏览器。在这之前，你只能观战。
follow-again = 恢复自动更新
pause-updates = 暂停自动更新

kept = 这个房间从最后一次变动起保留 { $time }。
kept-in-memory = 这个房间从最后一次变动起保留 { $time }，服务器重启则会提前删除。
days = { $count } 天
hours = { $count } 小时
minutes = { $count } 分钟
seconds = { $count } 秒


## A room: its script

reconnecting = 正在重新连接…
connected = 已连接。
no-answer = 还没有回应，正在重试…
taps-wait = 上一下还没有回应，请稍等。
not-delivered = 没发送成功，请再试一次。
taps-dropped = 后面点的几下没有生效。
link-copied = 链接已复制。
signed-out = 登录失效了？点这里刷新。


## With no connection

ready-offline = 可以离线玩了
lobby-offline = 没有网络，在这台设备上照样能玩。
lobby-online = 网络恢复了。
opponent-link-offline = 和朋友玩 <small>需要联网</small>
listed-on-device = { $caption } · 本机
forget-effect-on-device = 这场比赛只存在这台设备上，移除后就没有了。
hint-on-device = 本机比赛：先得 { $target } 分获胜，{ variant }
kept-on-device = 这场比赛只保存在这台设备上，所以不能分享。
playing-offline = 正在离线对局
kept-apart = 服务器没能接回这场比赛，现在它只保存在这台设备上。
unreachable-heading = 连接不上
unreachable = 游戏服务器没有回应。等它恢复，这个页面会自动继续。
needs-connection = 和朋友各用一台设备玩需要联网。
not-on-device-heading = 不在这台设备上
not-on-device = 离线比赛只保存在当时用的设备上。如果就是这一台，而且比赛没被移除，请刷新页面。
cannot-keep = 这台设备没法保存比赛：存储空间已满、被禁用或无法读取。
crashed = 游戏本身出了错，所以什么都没有改变。请再试一次。


## Puzzles

puzzles = 谜题
puzzles-preview = 井字棋谜题：每天一道，还能想练多少就练多少
daily-heading = 今日谜题
daily-ultimate = { daily-heading }：{ rules-ultimate-heading }
daily-solved = 解开了！明天还有新题。
daily-play = 打开今日谜题
daily-help = 周一的最简单，周日的最难。
weekday = { $weekday ->
   *[0] 周一
    [1] 周二
    [2] 周三
    [3] 周四
    [4] 周五
    [5] 周六
    [6] 周日
}
today = 今天
calendar-date = { $year }年{ $month }月{ $day }日
day-solved = { $caption }<spoken>，已解开</spoken>
day-helped = { $caption }<spoken>，已在帮助下解开</spoken>
count-clean = <b>{ $count }</b> 独立解开
count-helped = <b>{ $count }</b> 在帮助下解开
practice-heading = 练习
practice-help = 实心的按钮是你现在的级别。不靠提示解开一道就升一级，答错就降一级。
practice-variant = { variant-summary }：几步获胜？
practice-length = <spoken>{ variant-summary }，获胜步数：</spoken>{ $count }
mistakes-heading = 你的错题
mistakes-help = 输了一局，或者本来能赢却没赢，就点“{ find-better-move }”。这台设备会保存最近 20 道错题，直到你解开为止。{ rules-ultimate-heading }要在“{ review }”里点“{ try-again }”，最多保留五个。
clear-mistakes = 清除这些错题
clear-mistakes-effect = 清除后就找不回来了。
progress-heading = 这台设备记住了什么
progress-kept = 有一个 Cookie 记着你解开的谜题、你的练习级别、还没解开的错题，以及你的徽章。这些都不会存在服务器上。和电脑的战绩也记在这个 Cookie 里。
clear-confirm = 全部清除

puzzle-heading = 谜题 <small>{ variant }</small>
puzzle-of-day = 每日谜题 <small>{ $date }，{ variant }</small>
puzzle-of-your-own = 转折点 <small>{ variant }</small>
all-puzzles = 全部谜题
challenge-win = 你能用 { $mark } 在 { $count } 步内获胜吗？
challenge-draw = 你能用 { $mark } 守成平局吗？
puzzle-preview = 一道{ variant }的井字棋谜题。打开链接，点你想走的格子。
goal-win = 用 { $mark } 在 { $count } 步内获胜
goal-draw = 用 { $mark } 守成平局
goal-better = 帮 { $mark } 找一步好棋
puzzle-solved = 解开了！
puzzle-told = 这就是答案
puzzle-wrong = 不是这一步
puzzle-help = “3 步内获胜”就是你走一步，对手应一步，你再走一步获胜。只有最快的赢法才算对。

puzzle-counting = 步数是你和对手加在一起算的。
puzzle-one-move = 找出不会输的一步。
puzzle-ages = 棋子下面有几个小点，它就还能在棋盘上留几个回合。
puzzle-reply = 对了！{ $mark } 接着走了{ square }。
puzzle-answer = 答案是{ square }，点它试试。
solved-win = 这就是最快的赢法。
solved-draw = 这一步守住了平局。
told-not-counted = 因为看过答案，这次不算解开。
solved-already = 这道题你已经解开了，想玩可以再来一次。
wrong-but-wins = 这样也能赢，不过要 { $count } 步。还有更快的办法。
wrong-miscounted = 这条线要用到虚线圈里的棋子，可它消失了。{ $mark } 接着走{ square }。
wrong-loses-now = { $mark } 接着走{ square }，就赢了。
wrong-loses = { $mark } 接着走{ square }，之后就有必胜的走法了。
wrong-draws = { $mark } 接着走{ square }，就能守成平局。
idea-finish = 这一步就能连成一线。
idea-block = 对手快连成线了，先堵住。
idea-defend = 别给对手留下必胜的走法。
idea-fork = 同时做出两个威胁。
idea-unstoppable = 布下一条对手怎么都堵不住的线。快消失的棋子是堵不了线的。
idea-force = 做出一个威胁，让对手只有一步可走。
idea-quiet = 这一步还不会形成威胁。想想最早的棋子消失后，棋盘是什么样子。
puzzle-any-good = 只要和最好的一步差不多就算对。
solved-better = 这是一步好棋。
wrong-weaker = 还有更强的一步。
puzzle-reply-in = 对了！{ $mark } 接着走了{ place }。
puzzle-answer-in = 点灯泡那一格：{ place }。
wrong-loses-in = { $mark } 接着走{ place }就赢了。
wrong-escapes = { $mark } 接着走{ place }，你就来不及赢了。
idea-board = 看看{ board-name }。
idea-capture = 这一步能赢下一个小棋盘。
idea-sending = 这一步不赢棋盘。想想每一格会把对手送到哪里。

show-hint = 提示
show-answer = 看答案
try-again = 再试一次
next-puzzle = 下一题
share-puzzle = 分享这道谜题
mistake-kept = 这台设备会把它存在<a>你的谜题</a>里，直到你解开为止。
boast-heading = 告诉朋友
boast = 我独立解开了{ $date }的井字棋谜题，{ $count } 步获胜。你能解开吗？
boast-helped = 我靠一点帮助解开了{ $date }的井字棋谜题，{ $count } 步获胜。你能独立解开吗？
boast-date-ultimate = { $date }（{ rules-ultimate-heading }）


## The review

review-title = 复盘，第 { $number } 步
review-preview-title = 一局井字棋的复盘
review-preview = 一步一步回看，看看走每一格会有什么结果。
review-heading = 复盘 <small>{ variant }，第 { $number }/{ $total } 步</small>
mark-wins = <spoken>{ $mark } </spoken>赢了
mark-to-move = <spoken>{ $mark } </spoken>的回合
side = <spoken>{ $mark }：</spoken>{ $name }
round-damaged = 这个链接有一部分损坏了，后面的棋没法显示。请对方再发一次链接。
slip-by = { $slip ->
   *[missed-win] 失误：{ $name }走{ square }就能赢，却错过了。
    [allowed-win] 失误：{ $name }本该堵住{ square }。
}
turning-here = 上一步是转折点。
outlook-win = { $name }只要不走错，{ $count } 步内必胜。
outlook-loss = 双方都按最好的走法，{ $name }会在 { $count } 步内输。
outlook-draw = 双方都按最好的走法，会是平局。
outlook-over = 往回退几步，看看还能怎么走。
stepper = 逐步回看这一局
step-start = 回到开头
step-back = 上一步
step-forward = 下一步
step-end = 跳到最后
what-if = 换一步会怎样？
back-to-round = 回到原来的棋局

play-on-heading = 从这里接着玩
play-on-help = 你来接手 { $mark }，和电脑对战。选一下电脑的难度：

turning-heading = 转折点
turning-win-to-loss = 第 { $number } 步，{ $name }走了{ square }，把胜利让给了{ $other }。
turning-win-to-draw = 第 { $number } 步，{ $name }走了{ square }，错失了胜局。
turning-draw-to-loss = 第 { $number } 步，{ $name }走了{ square }，从这以后{ $other }就有必胜的走法了。
better-won-for = 要是走{ square }，{ $name }就能赢。
better-won = 要是走{ square }就能赢。
better-drew = 要是走{ square }就能守成平局。
turning-show = 看看那一步
no-turning-heading = 没有转折点
no-turning-won = 谁也没有错失平局或胜利。X 从第一步起就有必胜的走法。
no-turning-drawn = 谁也没有错失平局或胜利。两位都下得很棒！
no-turning-given = 从开始的局面起，谁也没有错失平局或胜利。
no-turning-yet-heading = 还没有转折点
no-turning-yet = 到现在谁也没有走错。点一个格子试试看。

moves-heading = 走棋记录
listed-move = <spoken>{ $mark }，</spoken>{ square }
listed-turning-point = 转折点
listed-slip-tag = 失误
listed-slip = { $slip ->
   *[missed-win] 失误：本来走{ square }就能赢
    [allowed-win] 失误：本该堵住{ square }
}
share-position = 分享这个局面
share-position-help = 这个链接永久有效，也不会通向任何房间。
review-help = 每个空格都写着：轮到的一方走这里，之后双方步步完美，这一方最后是赢、是输还是平局。“3 步内赢”把双方的步数都算在内。


## Refusals

refused-spent-token = 这个专属链接已经失效了。
refused-not-seated = 你在这个房间里没有座位。
refused-stale = 棋局已经变了，再看看吧。
refused-round-over = 这一局已经结束了。
refused-not-your-turn = 还没轮到你。
refused-occupied = 这一格已经有棋子了。
refused-too-late = 来不及悔这一步了。
refused-nothing-to-undo = 你没有可以悔的棋。
refused-round-not-over = 这一局还没结束。
refused-match-over = 比赛结束了，再来一场吧。
refused-match-not-over = 比赛还没结束。
refused-room-full = 两个座位都有人了，你可以观战。
refused-computer-seat = 电脑的座位不能让出来。
refused-piece-taken = 对方已经选了这种棋子。
refused-two-devices = 用两台设备玩时没有小助手。


## Problems

cross-site-heading = 不是来自本站
cross-site = 这个表单来自别的网站，所以没有处理。
too-large-heading = 内容太多了
too-large = 发送的内容超出了表单的上限。
too-slow-heading = 等得太久了
too-slow = 表单发送超时，请再试一次。
rate-limited-heading = 慢一点
rate-limited = 操作太频繁了，请稍后再试。
no-room-heading = 没有这个房间
no-room = 找不到这个房间号。可能是输错了，也可能是房间已经过期。
incomplete-heading = 少了一部分
incomplete = 链接或房间号不完整。请完整复制，或者请对方再发一次。
no-page-heading = 这里什么也没有
no-page = 这个网址没有对应的页面。
wrong-method = 这个网址不接受这种请求。
already-resumed-heading = 你已经入座了
already-resumed = 这个专属链接已经用过了，这台设备也已经有座位了。
no-cookie-heading = Cookie 被禁用了
no-cookie = 入座需要 Cookie，但这个浏览器没有发送。请允许本网站使用 Cookie，或者换个浏览器。

unavailable-heading = 抱歉，现在不行
busy = 服务器太忙了，请稍后再试。
full = 服务器没有空间开新房间了，请晚些再试。
cannot-save = 服务器暂时无法保存，所以什么都没有改动。
save-uncertain = 服务器无法确认是否保存成功。请先看看游戏的情况，再重试。
cannot-load = 服务器无法读取这个房间，请晚些再试。

failed-heading = 没有成功
cut-off = 收到的表单不完整。
link-too-long = 这个房间的链接太长，没法生成二维码。
damaged-link-heading = 这个链接损坏了
damaged-link = 链接少了一部分，或者被改动过。请对方再发一次，或者换一道谜题。
bad-move = { $reason ->
   *[occupied] 第 { $number } 步（{ $written }）不能走：那一格已经有棋子了。
    [round-over] 第 { $number } 步（{ $written }）不能走：这一局已经结束了。
    [not-a-square] 第 { $number } 步（{ $written }）不能走：格子的编号是 1 到 9。
}
bad-try = { $reason ->
   *[occupied] 试走的第 { $number } 步（{ $written }）无效：那一格已经有棋子了。
    [round-over] 试走的第 { $number } 步（{ $written }）无效：这道谜题已经结束了。
    [not-a-square] 试走的第 { $number } 步（{ $written }）无效：格子的编号是 1 到 9。
}
no-puzzle-heading = 这里没有谜题
no-puzzle-finished = 那一局已经结束，没有下一步可找了。
no-puzzle-lost = 在那个局面里，轮到的一方已经输定了，找不出好棋。
no-puzzle-unproved = 那个局面没能算出简短的必胜走法，所以不是谜题。
no-such-length = { variant }谜题的“in”字段必须是 { $number } 到 { $total } 之间的奇数。
name-too-long = 名字最多 { $count } 个字符。
code-missing = 需要房间号或房间链接。
field-not-form = “{ $field }”字段必须以 { $choices } 格式发送。
field-repeated = “{ $field }”字段出现了两次，而且值不一样。
field-not-listed = “{ $field }”字段必须是以下之一：{ $choices }。
field-not-number = “{ $field }”字段必须是整数。
field-not-date = “{ $field }”字段必须是日期，比如 2026-12-25。
field-not-square = “{ $field }”字段必须是 1 到 9 的数字。
field-missing = 缺少“{ $field }”字段。
field-needs-computer = “{ $field }”字段只能用于和电脑的比赛。
field-finished = “{ $field }”字段里的这一局已经结束，不能接着玩。
field-illegal = “{ $field }”字段里的这一步在那个局面下不能走。


## Ultimate

board-name = { $board ->
    [top-left] 左上棋盘
    [top-middle] 上方棋盘
    [top-right] 右上棋盘
    [middle-left] 左边棋盘
   *[centre] 中心棋盘
    [middle-right] 右边棋盘
    [bottom-left] 左下棋盘
    [bottom-middle] 下方棋盘
    [bottom-right] 右下棋盘
}
place = { board-name }的{ square }

board-playable = { board-name }，可以走这里
board-won = { board-name }，{ $mark } 已赢下
board-drawn = { board-name }，平局
square-frees = { square-empty }，走这里对手就能任选棋盘

ultimate-length = 终极模式一局大约要十分钟，建议把获胜分数设为 1。
hint-opening = 你走哪一格，决定对手走哪个棋盘。
hint-sending = 每一格都通向相同位置的棋盘。
hint-sent = 下一步：{ board-name }。
hint-anywhere = 下一步：任选一个没结束的棋盘。
refused-wrong-board = 现在不能走那个棋盘。

say-played-in = { $name }把 { $mark } 下在了{ place }。
say-board-won = { $mark } 赢下了{ board-name }。
say-board-drawn = { board-name }打成了平局。
ended-closed = 所有棋盘都结束了，没人连成线。

rules-ultimate-heading = 终极模式
rules-ultimate = 九个小棋盘组成一个大棋盘。三颗棋子连成一线，就赢下一个小棋盘；赢下的三个小棋盘连成一线，就赢下这一局。X 第一步走哪里都行。之后，你走哪个位置的格子，对手就必须去相同位置的小棋盘里走。
rules-ultimate-sent = X 走了右上角的格子，所以 O 必须在右上棋盘里走。
rules-ultimate-closed = 小棋盘被人赢下或者下满，就结束了。被送到已结束的棋盘时，可以任选一个没结束的棋盘走。下满了却没连成线的棋盘，不算任何人的。所有棋盘都结束了还没人连成线，不管谁赢下的棋盘多，这一局都是平局。
rules-ultimate-free = 上一步指向的棋盘已经被赢下了，所以下一步可以任选一个没结束的棋盘。
rules-ultimate-won = 三个棋盘连成一线，就赢下这一局。
rules-ultimate-keyboard = 用键盘时，按格子的编号就行。可以选棋盘时，要先按棋盘的编号。按 Esc 可以取消所选的棋盘。
rules-ultimate-computer = 还没有人彻底算清终极模式，所以电脑在这里也不是完美的。它有十个级别。低级别只看一两步，还常常判断失误。级别越高看得越远，第 10 级非常难赢。

lesson-sending = 每一步都在做两件事：占一个格子，还有决定对手走哪个棋盘。第二件事往往更重要。在这些局面里，除了一格，其他格子都会把对手送到能赢下这一局的地方。
task-sending = 只有一格不会马上输。把它找出来。
lesson-sending-title = 你的格子决定对手的棋盘
lesson-poison-title = 先看看会把对手送到哪里
lesson-poison = 看看你要走的格子指向哪个棋盘。如果对手在那里的一条线上已经有两颗棋子，就能马上赢下它，所以通常换一格走更好。就连能赢下棋盘的格子，也可能是这样的陷阱。
task-poison = 找出不让对手赢下棋盘的最佳格子。
lesson-free-title = 让对手随便走，等于送礼
lesson-free = 如果你走的格子指向已结束的棋盘，对手就能想走哪里就走哪里。只有自己也能得到好处时，才这样走。
task-free = 找出不让对手任选棋盘的最佳格子。
lesson-lines-title = 有些棋盘更重要
lesson-lines = 经过中心棋盘的线有四条，角上的棋盘有三条，边上的只有两条。和你已经赢下的棋盘在同一条线上的，要去争，其他的可以放手。
task-lines = 赢下最有助于连成一线的棋盘。
lesson-sacrifice-title = 送出一个棋盘
lesson-sacrifice = 有时最好的一步会让对手赢下一个棋盘。想一想：那个棋盘能帮对手连成线吗？对手赢下它的那一格，又会把你送到哪里？
task-sacrifice = 找出可以送给对手的那个棋盘。
lesson-counting-title = 算清残局
lesson-counting = 剩下的格子不多时，就别靠猜了。先找出能让你赢下这一局的棋盘，再找一格，让对手无论怎么走，都会把你送到那里或让你任选棋盘。
lesson-heading = 第 { $number } 课：{ $title }
puzzle-of-lesson = 第 { $number } 课 <small>{ $title }</small>
all-lessons = 全部课程
learning-heading = 学习{ rules-ultimate-heading }
lessons-done = 已学完 { $number } 课，共 { $total } 课

percent = { $percent }%
outlook-estimate = 估计胜率：X { $crosses }，O { $noughts }。
outlook-proved = { $outcome ->
   *[win] 已算清：{ $name }有必胜的走法。
    [draw] 已算清：双方都按最好的走法，{ $name }和对手谁也赢不了。
    [loss] 已算清：双方都按最好的走法，{ $name }会输。
}
worth-estimate = { square }：{ $mark } 的胜率约 { percent }
worth-proved = { $outcome ->
   *[win] { square }：已算清，{ $mark } 走这里能赢
    [draw] { square }：已算清，{ $mark } 走这里是平局
    [loss] { square }：已算清，{ $mark } 走这里会输
}
slip-in-board = { $slip ->
   *[missed-win] 失误：{ $name }走{ place }就能赢，却错过了。
    [allowed-win] 失误：{ $name }本来走{ place }就安全了。
}
chances-graph = 每一步之后双方胜率的变化图，吃亏的几步标有圆点。
costliest-heading = { $name }最吃亏的几步
costly-move = 第 { $number } 步：{ place }
costly-better = 灯泡标出了更好的一步（{ place }）。
costly-reply = 看对手的最佳应对
costly-instead = 看更好的一步
why-gave-board = 这一步把 { $mark } 送到了马上就能赢下的{ board-name }。
why-gave-choice = 这一步让 { $mark } 可以任选棋盘。
why-missed-board = 这一步错过了赢下{ board-name }的机会。
why-missed-block = 这一步没有堵住 { $mark } 在{ board-name }的连线。
why-missed-win = 这一步错过了必胜的走法。
why-allowed-win = 这一步之后，{ $mark } 就有必胜的走法了。
why-weaker = 还有更强的一步。
none-costly = 没有哪一步特别吃亏。
chances-help = 打勾的格子最好，带圆点的差不多好。“?”较差，“??”差很多。点一个格子试试看。
chances-stepping = 点图表可以跳到那一步。在“{ what-if }”里，前进一步会走最好的格子。

bad-move-board = 第 { $number } 步（{ $written }）不能走：走错棋盘了。
bad-move-pair = 第 { $number } 步（{ $written }）不能走：每一步要写成两个 1 到 9 的数字。
field-not-place = “{ $field }”字段必须是两个 1 到 9 的数字：先写棋盘，再写格子。


## Tournaments

tournament = 锦标赛
tournament-invitation = 举办锦标赛 <small>适合班级、聚会或办公室</small>
tournament-new-heading = 举办锦标赛
tournament-new-lead = 把一个参赛码放到屏幕上，大家用自己的设备加入，每下完一局就重新配对。
names-label = 名字
names-typed = 自己填 <small>由玩家输入</small>
names-generated = 自动起名 <small>比如水獭7</small>
minutes-label = 时长（分钟）
minutes-help = 不填的话，想什么时候结束都可以。
tournament-create = 获取参赛码
tournament-needs-connection = 锦标赛需要联网。
generated-name = { piece }{ $number }
tournament-title = 锦标赛 <small>{ variant }</small>
tournament-preview-title = 来参加井字棋锦标赛
tournament-preview = 打开链接就能玩，不用注册。
tournament-listed = 回到你的锦标赛
tournament-listed-over = 你的锦标赛成绩

door-address = 打开
door-code = 然后输入
door-locked = 入口已关闭，新玩家不能加入。
tournament-qr = 锦标赛链接的二维码
player-count = { $count } 位玩家
more-players = 还有 { $count } 位
nobody-yet = 还没有人加入。
time-left = 剩余时间
standings = 积分榜
column-rank = 名次
column-name = 名字
column-points = 得分
column-wins = 胜
column-draws = 平
column-losses = 负
scoring = 赢一局得 3 分，平局得 1 分。
points = { $count } 分
live-games = 进行中的对局
watch-game = 观战：{ versus }
last-games = 最后的对局还在进行。
podium-heading = 领奖台
no-games = 一局都没有下完。
show-screen = 显示大屏幕页面

tournament-start = 开始
tournament-finish = 结束
end-now = 立即结束
end-now-effect = 进行中的对局都不计入成绩。
end-now-confirm = 好，结束
lock-door = 关闭入口
unlock-door = 开放入口
manage-players = 玩家
download-results = 下载成绩
run-again = 再办一次
go-to-next = 前往新的锦标赛
back-to-tournament = 回到锦标赛
player-name = 名字
remove-player = 移出
remove-player-effect = 如果这位玩家正在对局，就算对手赢。之后你还可以让这位玩家回来。
removed-heading = 已移出
restore-player = 恢复参赛
join-as-player = 以玩家身份加入
controls-heading = 把控制权转到另一台设备
controls-help = 谁拿到这个专属链接，谁就能接管控制权，所以别把它投到大屏幕上。
controls-reveal = 显示链接和二维码
controls-question = 要在这台设备上接管控制权吗？
controls-effect = 之后原来的设备只能显示锦标赛，这个链接也会失效。
controls-confirm = 接管控制权

tournament-join-heading = 加入锦标赛
tournament-join-generated = 系统会给你起一个名字。
you-are = 你是{ $name }
wait-start = 加入成功！组织者很快就会宣布开始。
wait-playing = 下一个就是你。正在等别的对局结束…
wait-fair = 正在等待其他对手，让每个人都有公平的机会…
wait-alone = 正在等其他玩家准备好…
wait-server = 服务器暂时开不了新的对局，正在重试…
you-are-resting = 你正在休息，不会给你安排对手。
you-were-slow = 上一局对手要求判胜了，所以你现在是休息状态。
you-are-between = 再来一局吗？
you-are-playing = 进入你的对局
next-game = 下一局
rest = 休息
your-place = 第 { $number } 名（共 { $total } 人），得 { points }
see-results = 查看成绩
your-games = 你的对局
game-won = 赢了{ $name }
game-lost = 输给了{ $name }
game-drawn = 和{ $name }打成平局
game-void = 和{ $name }的对局没下完
tag-playing = 对局中
tag-ready = 已准备
tag-resting = 休息中

hint-tournament = 锦标赛对局，{ variant }
hint-hurry = 快走棋吧，不然这一局可能会判你输。
hint-claimed = { $name }太久没走棋了。
hint-forfeit = 组织者已把{ $name }移出锦标赛。
hint-void = 这一局还没下完，锦标赛就结束了。
no-result = 不计成绩
claim-heading = { $name }一直没走棋
claim-help = 你可以继续等，也可以要求判胜，直接赢下这一局。
claim = 要求判胜

refused-tournament-game = 锦标赛的对局里不能这样做。
refused-too-early = 现在还不能要求判胜。
refused-no-clock = 只有锦标赛的对局才能要求判胜。
refused-not-organiser = 只有组织者才能这样做。
refused-not-player = 你还没有加入这场锦标赛。
refused-no-player = 没有这位玩家。
refused-tournament-full = 这场锦标赛人数已满。
refused-tournament-over = 这场锦标赛已经结束了。
refused-tournament-not-over = 这场锦标赛还没结束。
refused-removed = 组织者已把你移出锦标赛。
no-tournament-heading = 没有这场锦标赛
no-tournament = 这个链接里没有锦标赛。可能是输错了，也可能是锦标赛已经过期。
no-pin = 用这个参赛码找不到可以加入的锦标赛。可能是输错了、入口已关闭，或者锦标赛已经结束。如果输的是房间号，那它还不完整。
field-not-in-range = “{ $field }”字段必须是 { $number } 到 { $total } 之间的整数。

## A tournament as a lesson

format-label = 赛制
format-arena = 竞技场 <small>一局接一局</small>
format-all = 循环赛 <small>互下两局</small>
format-help = 竞技场适合聚会或人多的班级。循环赛让每个人都互相交手，能从最多 24 位玩家或机器人中决出最强的一位。
games-left = 还剩 { $count } 局
wait-others = 你已经和所有人都下过了。正在等其他人下完…
cross-table = 对阵成绩表
cross-table-help = 每一行是一位玩家和各个对手下棋的得分：前一个是用 X 时的，后一个是用 O 时的。
rule-card = { $variant ->
   *[classic] 三颗连成一线就赢：横着、竖着、斜着都行。
    [vanish] 你只能留三颗棋子。走第四颗时，你最早的那颗就会消失。
    [ultimate] 你走哪个位置的格子，对手就要去相同位置的小棋盘里走。
}

pause = 暂停
unpause = 继续
paused = 组织者暂停了所有对局。
organiser-controls = 组织者控制台
finish-effect = 之后不会再开始新的对局，而且无法撤销。进行中的对局仍然计入成绩。
finish-confirm = 好，结束
merge-label = 这位玩家其实就是
merge-effect = 新设备会沿用所选玩家的名字和得分，接着参赛。
merge = 合并为一人
refused-has-played = 新加入的这位玩家已经有过对局了。
add-computer = 让电脑也参赛
add-computer-help = 在循环赛里，它会和每个人下。在竞技场里，谁没配上对手，它就和谁下。
controls-qr = 专属链接的二维码
delete-heading = 删除这场锦标赛
delete-effect = 其中的名字和对局会立即删除，无法恢复。之前或之后举办的场次需要另行删除。
delete-confirm = 好，删除

not-you = 不是{ $name }？
not-you-effect = { $name }的得分会全部保留，之后还能用这台设备回来接着玩。
back-as = 我是{ $name }

no-points = 积分榜上没有人得分。
discuss = 讨论对局
game-count = { $count } 局
outcomes-heading = 谁赢了？
outcomes-help = 这里只统计下到最后的对局。
mark-won = { $mark } 获胜
perfect-classic = 双方都不走错的话，每一局都是平局。
perfect-vanish = 双方都不走错的话，X 第一步会走边格，而且一定能赢。
openings-heading = 第一步走哪里，结果怎么样
openings-help = 每个格子都写着有多少局是从这里开始的，以及这些对局的结果。
opening-result = { $caption }：X 赢 { $first-score } 局，O 赢 { $second-score } 局，平局 { $count } 局。
opening-wins = <small>都不走错：</small>X 赢
opening-draws = <small>都不走错：</small>平局
talking-heading = 值得讨论的对局
talk-comeback = 最大的逆转
talk-mistake = 最常导致输棋的一步 <small>{ game-count }</small>
talk-missed = 错过的获胜机会
talk-quickest = 赢得最快的一局
talk-longest = 步数最多的一局
all-games = 全部对局
later-games = 后面的对局
game-number = 第 { $number } 局
where-to-go = { $mark } 该走哪里？
column-game = 对局
column-winner = 赢家
