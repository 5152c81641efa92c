### Russian. Model-translated: no native speaker has checked it. Corrections are welcome.
###
### Glossary: Tic-tac-toe = крестики-нолики; Classic = классика; Vanish = исчезалки; move = ход; round = раунд;
### match = матч; point = очко; take-back = отмена хода; slip = зевок; mistake = ошибка; draw = ничья;
### stalemate = пат; fork = вилка; room = комната; seat = место; lobby = главная страница; review = разбор;
### turning point = переломный ход; puzzle = задача; board = поле; square = клетка; edge = боковая клетка;
### line = линия; mark = знак; piece = фишка; ring = кольцо; private link = личная ссылка;
### Ultimate = «Супер», режим «Супер»; small board = малое поле; open, closed = открытое, закрытое; chance = шансы;
### helper = помощник; badge = награда; piece (the animal or shape that a player picks) = фишка; card = карточка;
### tournament = турнир; game (one round of a tournament) = партия; organiser = организатор;
### to claim the win = забрать победу; to remove a player = снять с турнира; door = вход;
### turning point, as a tag = перелом («переломный» does not fit);
### Join = Играть («Войти» reads as signing in); Loss, inside a square = Провал («Проигрыш» does not fit);
### Easy, Medium, Tough, Hard = Ученик, Знаток, Мастер, Гений (the usual adjectives do not fit).
###
### The reader is «ты». Players get the present or future tense, which has no gender. X and O are Latin letters.
### Helpers: in-variant, on-square (where), to-square (where to), count-moves, to-target, square-short (after a board).


## Выбор языка

language-name = Русский
language-label = Язык
language-note = Этот перевод сделан моделью ИИ. Будем рады исправлениям.


## Общие слова

site-name = Крестики-нолики
page-title = { $title } · { site-name }
site-preview = Классика, исчезалки или «Супер»: на одном телефоне, на двух или с компьютером. Без регистрации, рекламы и спешки.
app-description = Играй на одном телефоне, на двух или с компьютером.
guides = Справка
rules = Правила
strategy = Стратегия
play = Играть
start-new-game = Начать новую игру
back-to-room = В комнату

unnamed-player = Игрок { $number }
namesake = ({ $number })
computer = Компьютер
player = { $name }
versus = { $first } — { $second }

variant = { $variant ->
   *[classic] классика
    [vanish] исчезалки
    [ultimate] «Супер»
}
in-variant = { $variant ->
   *[classic] в классике
    [vanish] в исчезалках
    [ultimate] в режиме «Супер»
}

square = { $square ->
    [top-left] вверху слева
    [top-middle] вверху посередине
    [top-right] вверху справа
    [middle-left] слева посередине
   *[centre] в центре
    [middle-right] справа посередине
    [bottom-left] внизу слева
    [bottom-middle] внизу посередине
    [bottom-right] внизу справа
}
on-square = { $square ->
    [top-left] в левом верхнем углу
    [top-middle] в верхней средней клетке
    [top-right] в правом верхнем углу
    [middle-left] в левой средней клетке
   *[centre] в центре
    [middle-right] в правой средней клетке
    [bottom-left] в левом нижнем углу
    [bottom-middle] в нижней средней клетке
    [bottom-right] в правом нижнем углу
}
to-square = { $square ->
    [top-left] в левый верхний угол
    [top-middle] в верхнюю среднюю клетку
    [top-right] в правый верхний угол
    [middle-left] в левую среднюю клетку
   *[centre] в центр
    [middle-right] в правую среднюю клетку
    [bottom-left] в левый нижний угол
    [bottom-middle] в нижнюю среднюю клетку
    [bottom-right] в правый нижний угол
}

line = { $line ->
   *[top-row] верхний ряд
    [middle-row] средний ряд
    [bottom-row] нижний ряд
    [left-column] левый столбец
    [middle-column] средний столбец
    [right-column] правый столбец
    [falling-diagonal] диагональ из левого верхнего угла
    [rising-diagonal] диагональ из правого верхнего угла
}

count-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
to-target = { $target ->
    [one] до { $target } очка
    [few] до { $target } очков
   *[many] до { $target } очков
}


## Поле для экранного диктора

board = Поле
diagram = Поле.
diagram-empty = Пусто.
full-stop = .
square-empty = { square }, пусто
square-marked = { square-empty }, отмечено
square-taken = { square }, { $mark }
square-doomed = { square-taken }, сейчас исчезнет
square-ageing = { $count ->
    [1] { square-taken }, самая старая фишка
    [one] { square-taken }, остался { $count } ход
    [few] { square-taken }, осталось { $count } хода
   *[many] { square-taken }, осталось { $count } ходов
}
square-winning = { square-taken }, победная линия
worth-win = <spoken>{ $caption }: </spoken><b>Победа</b> за { $count } <small>для { $mark }</small>
worth-draw = <spoken>{ $caption }: </spoken><b>Ничья</b> <small>для { $mark }</small>
worth-loss = <spoken>{ $caption }: </spoken><b>Провал</b> за { $count } <small>для { $mark }</small>


## Правила

explore = Разобрать<spoken> эту позицию: { $caption }</spoken>
learn-to-win = Научиться выигрывать
rules-preview = Правила крестиков-ноликов: классика, исчезалки и «Супер»
rules-heading = Как играть
rules-lead = По очереди ставьте свои знаки в клетки. Кто выстроит три знака в линию, тот выиграет раунд.
rules-classic-heading = Классика
rules-classic = Кто начинает, играет за X, а соперник — за O. В занятую клетку ходить нельзя. Если все девять клеток заполнены, а линии нет, это ничья. Линия, собранная девятым ходом, — тоже победа.
rules-classic-win = X побеждает: три знака в линию.
rules-classic-draw = Ничья: поле заполнено, а линии нет.
rules-lines-heading = Восемь линий
rules-lines = Три ряда, три столбца и две диагонали.
rules-not-lines-heading = Что не считается линией
rules-not-lines = Линия идёт прямо через всё поле. Она не может повернуть, изогнуться или уйти за один край и вернуться с другого.
rules-vanish-heading = Исчезалки
rules-vanish = В классике у сильных игроков всегда ничья. А в исчезалках у тебя только три фишки: ставишь четвёртую — самая старая исчезает с поля. Чем фишка старше, тем она меньше, а точки под ней показывают, сколько ходов ей осталось. Та, что вот-вот исчезнет, обведена пунктирным кольцом.
rules-vanish-order = Пока ты выбираешь ход, она ещё занимает клетку, и ходить туда нельзя. Потом она исчезает, появляется новая фишка, и только тогда считаются линии.
rules-miscount-heading = Линия, на которой все попадаются
rules-miscount-before = Ходит X. Кажется, что левый столбец принесёт победу, но X в левом верхнем углу — в кольце.
rules-miscount-after = X ходит в левую среднюю клетку, и фишка в левом верхнем углу исчезает. В линии две фишки, а не три, и теперь O может выиграть ходом в отмеченную клетку.
rules-stalemate = Поле никогда не заполняется, поэтому после 60 ходов без линии наступает пат — он считается ничьей. Линия, собранная 60-м ходом, — это победа.
rules-matches-heading = Матчи и первый ход
rules-matches = Матч идёт до 1, 2 или 3 очков. Победа в раунде даёт очко, ничья — ничего. После ничьей в классике можно одним нажатием начать следующий раунд в исчезалках, и счёт сохранится.
rules-openers = Первый раунд начинает Игрок 1, а дальше вы начинаете по очереди. Или выбери на главной странице «{ opener-loser }». Тогда кто проиграет раунд, тот начнёт следующий, а кто проиграет матч, тот начнёт реванш. После ничьей первый ход переходит к другому игроку. С компьютером вы всегда начинаете по очереди. Если вы начинаете по очереди, то и реванши начинаете по очереди.
rules-colours = Кто начинает, всегда играет за X, поэтому твой знак меняется от раунда к раунду. А цвет остаётся прежним.
rules-child-heading = Игра с ребёнком
rules-piece = <b>Выбери фишку.</b> Нажми на свою карточку над полем и выбери животное или фигуру. Эта фишка будет твоей во всех раундах, кто бы ни начинал. Устройство запомнит её вместе с твоим именем.
rules-helper = <b>Помощник</b> включается на той же карточке, если ты играешь вдвоём на одном экране или с компьютером. Когда ходит этот игрок, помощник показывает клетку, которая приносит победу или которую надо закрыть.
rules-takebacks-heading = Отмена хода
rules-takebacks-people = <b>В игре вдвоём</b> у тебя есть 2,5 секунды, чтобы отменить случайный ход, даже если им закончился матч. Сначала спроси соперника. После ответного хода отменять уже поздно. Если не успеваешь за 2,5 секунды, выбери на главной странице отмену «Без таймера»: она действует до следующего хода.
rules-takebacks-computer = <b>В игре с компьютером</b> кнопка «{ undo }» всегда под рукой. Каждое нажатие убирает твой ход и ответ компьютера. В итогах видно, сколько было отмен.
rules-slips-heading = Зевки
rules-slips = Зевок — это когда ты упускаешь готовую победу или даёшь сопернику выиграть следующим ходом, хотя можно было помешать. В итогах подсчитаны зевки каждого игрока, а в разборе видно, куда надо было ходить. Отменённый ход зевком не считается.
rules-computer-heading = Компьютер
rules-easy-heading = Ученик
rules-easy = Часто упускает победу и забывает защищаться. <b>Учись на этом уровне</b>: если играть без зевков, выиграешь большинство раундов.
rules-medium-heading = Знаток
rules-medium = Не допускает зевков, но и не строит планов. Обыграй его с помощью <a>вилки</a>.
rules-tough-heading = Мастер
rules-tough = Смотрит на четыре хода вперёд, считая свои и твои. Вилку замечает заранее, а вот ход, который к ней ведёт, — нет.
rules-hard-heading = Гений
rules-hard = Играет безошибочно. В классике его не обыграть. В исчезалках тот, кто начинает, может выиграть наверняка. Поэтому Гений побеждает всегда, когда начинает сам, и проигрывает, если начинаешь ты и играешь безошибочно.
rules-ways-heading = Как можно играть
rules-paper-heading = На бумаге
rules-paper = Проведите две черты вдоль и две поперёк. Для исчезалок возьмите по три монетки и каждый раз переставляйте на пустую клетку ту, что дольше всех лежит на поле.
rules-one-phone-heading = На одном телефоне
rules-one-phone = Выберите «Вдвоём» и передавайте телефон друг другу.
rules-two-devices-heading = На двух устройствах
rules-two-devices = Выбери «С другом», а потом отправь ссылку или покажи QR-код. Матч на одном телефоне можно в любой момент перенести на два: нажми в его меню «{ play-on-two }».
rules-keyboard-heading = С клавиатуры
rules-keyboard = Перейди на поле клавишей Tab. Затем нажимай цифры от 1 до 9: клетки идут по порядку с левого верхнего угла, как буквы в книге. Или выбери клетку стрелками и нажми Enter. Клавиша U отменяет ход.
rules-questions-heading = Вопросы
rules-first-player-question = Всегда ли можно выиграть, если начинаешь?
rules-first-player-answer = В классике — нет: при безошибочной игре выходит ничья. В исчезалках — да, но для этого нужно 13 ходов, и мало кто их находит.
rules-time-question = Время на ход ограничено?
rules-time-answer = В матче — нет: никто не проигрывает из-за долгих раздумий или обрыва связи. А в турнире соперник может забрать победу, если ты не ходишь минуту (в режиме «Супер» — две).
rules-closed-question = Если закрыть страницу, матч пропадёт?
rules-closed-answer = Нет. Снова открой ссылку в том же браузере или нажми «{ own-games }» на главной странице.
rules-watching-question = Почему я могу только смотреть?
rules-watching-answer = Место закреплено за одним браузером, а браузер внутри мессенджера считается другим. Нажми в первом браузере «{ private-heading }» или попроси хозяина комнаты освободить второе место.
rules-offline-question = Можно играть без интернета?
rules-offline-yes = Да. Игра уже сохранена в этом браузере, так что на одном телефоне или с компьютером можно играть без сети. Добавь её на главный экран, чтобы была под рукой. Сервер нужен только для турниров и матчей на двух устройствах.
rules-offline-iphone = На iPhone и iPad игра на главном экране хранит свои матчи отдельно от Safari. Открой её один раз, пока есть интернет, чтобы она работала и без сети.
rules-offline-no = В этом браузере и по этому адресу — нет. Для игры без сети нужны защищённый адрес (https), JavaScript и браузер, который разрешает игре хранить свои файлы.
rules-kept-heading = Что сохраняется
rules-kept-on-device = <b>На твоём устройстве</b> — два файла cookie: случайное число, которое обозначает твой браузер, и последние настройки, имена и фишки. Ещё браузер помнит, выключен ли звук, а если ты выберешь язык, он сохранится в отдельном файле cookie.
rules-kept-progress = <b>Если ты решаешь задачи или играешь с компьютером</b>, твои результаты записываются в отдельный файл cookie. <a>На странице задач</a> можно узнать, что в нём, и очистить его.
rules-kept-offline = <b>Для игры без сети</b> браузер хранит саму игру, твои последние настройки, копии недавних матчей с сервера (на одном телефоне и с компьютером) и до 50 матчей, начатых на устройстве. Когда их больше 50, первым удаляется самый старый из законченных. Матчи, начатые на устройстве, никогда не хранятся на сервере. Они пропадут, если очистить данные этого сайта. Safari тоже может их удалить, если не заходить неделю и не добавить игру на главный экран. Если связь пропадёт во время матча с сервера, сыгранное без сети потом отправится на сервер.
rules-kept-tournament = <b>Для турнира</b> сервер хранит ещё имена игроков, случайные числа их браузеров и их партии — столько же времени, сколько комнату.
rules-kept-on-server = <b>На сервере</b> — настройки, имена, ходы и счёт каждой комнаты, а также случайные числа браузеров, которые занимали в ней места, и их личные ссылки. На странице комнаты написано, сколько она хранится; потом она удаляется. Здесь нет ни аккаунтов, ни слежки, и на другие сайты ничего не отправляется.


## Стратегия

explore-any = Разобрать любую позицию
strategy-preview = Как выиграть в крестики-нолики
strategy-heading = Как выиграть
strategy-title = { strategy }: { variant-summary }
strategy-lead = Можешь выиграть — выигрывай. Надо защищаться — защищайся. В остальных случаях старайся создать две угрозы сразу.
strategy-squares-heading = Лучшие клетки
strategy-squares = Через центр проходят четыре линии, через угол — три, а через боковую клетку — только две. Поэтому в классике начинай с центра, а потом занимай угол. Боковая клетка — на крайний случай. Если никто не ошибётся, будет ничья.
strategy-blocking-heading = Защита
strategy-blocking = Перед каждым ходом проверяй, нет ли линии, где два знака соперника, а третья клетка пуста.
strategy-block = Ходит O. У X два знака на диагонали, поэтому O нужно занять левый нижний угол. Любой другой ход проигрывает.
strategy-forks-heading = Как построить вилку
strategy-forks = Вилка — это две угрозы сразу. Соперник может закрыть только одну, поэтому вилки решают исход большинства раундов.
strategy-fork-start = У X центр, а у O — лишь боковая клетка. X занимает угол, и O приходится защищаться.
strategy-fork-join = O закрывает линию. Теперь X ищет клетку, где сходятся две линии. Подойдёт любая из двух отмеченных.
strategy-fork-made = Вилка! X грозит выиграть ходом в любую из двух отмеченных клеток, а O может закрыть только одну.
strategy-second-heading = Если начинает соперник
strategy-second = В классике ничью можно удержать всегда. Займи центр, а если он занят — угол. Дальше на каждом ходу выбирай из этого списка первое, что можно сделать.
strategy-step-win = Собери линию.
strategy-step-block = Закрой линию, где у соперника два знака.
strategy-step-force = Поставь два своих знака в линию, но только если соперник, закрывая её, не получит вилку.
strategy-step-fork = Займи клетку, где соперник может сделать вилку. Если такой нет, подойдёт любая.
strategy-answer-centre = На ход в центр отвечай в угол. Ход в боковую клетку проигрывает.
strategy-answer-corner = На ход в угол отвечай в центр. Всё остальное проигрывает.
strategy-answer-edge = На ход в боковую клетку тоже отвечай в центр.
strategy-corner-and-edge = X может сделать вилку в правом верхнем углу. Ход в любую отмеченную клетку заставит X защищаться там, где это не опасно. А если ты займёшь левый нижний угол, X закроет правый верхний — вот и вилка.
strategy-opposite-corners = Если у соперника два противоположных угла, займи боковую клетку. Если займёшь угол, X защитится и тем же ходом получит вилку.
strategy-vanish = Фишки с одной точкой вот-вот исчезнут, поэтому представляй поле без них. К каждому совету ниже есть задача.
strategy-decoy-heading = В счёт идут только две твои последние фишки
strategy-decoy = Твоя фишка в кольце исчезнет раньше, чем появится новая, так что в линию она не войдёт.
strategy-decoy-puzzle = Ходит X. Кажется, что отмеченная клетка принесёт победу, но для этой линии нужен X в кольце. Найди настоящий победный ход.
strategy-false-threat-heading = Бывают пустые угрозы
strategy-false-threat = То же и у соперника, когда у него на поле уже три фишки. Тогда две его фишки в линии не опасны, если одна из них — самая старая. Не трать на них ход. Но пока фишек у него только две, ни одна не исчезнет, и линию нужно закрывать.
strategy-false-threat-puzzle = Ходит X. Кажется, что O грозит занять отмеченную клетку, но O в правом верхнем углу исчезнет раньше. Используй свободный ход и выиграй.
strategy-opening-heading = Начинай с боковой клетки
strategy-opening = В исчезалках начинай не с центра, а с боковой клетки. Дальше на каждом ходу вспоминай три совета выше — и за X, и за O.
solve-it = Решить<spoken>: { $caption }</spoken>
strategy-vanish-opening = Верную победу даёт только боковая клетка — за 13 ходов. Центр и углы ведут к ничьей.
strategy-trap-heading = Ловушка исчезалок
strategy-trap = Перед каждым ходом смотри, какая фишка вот-вот исчезнет и не закрывает ли она линию.
strategy-trap-seen = Ходит O. X в центре — самая старая фишка, поэтому средний столбец не опасен. O занимает правый нижний угол.
strategy-trap-set = Диагональ закрывает только X в кольце, а эта фишка исчезнет после любого хода X.
strategy-trap-sprung = X пробует собрать столбец, центр освобождается — O ходит туда и побеждает.


## Главная страница

lobby-prompt = Нажми на клетку
starting = Начинаем…
still-starting = Готовим комнату.
starting-slowly = Пока нет ответа…
opponent-label = Кто играет
opponent-friend = Вдвоём <small>на одном экране</small>
opponent-link = С другом <small>на двух устройствах</small>
opponent-computer = Компьютер <small>уровень на выбор</small>
variant-label = Правила
variant-choice = { $variant ->
   *[classic] Классика <small>3 в ряд</small>
    [vanish] Исчезалки <small>по 3 фишки</small>
    [ultimate] Супер <small>9 полей</small>
}
target-label = Очков для победы
target-choice = { $target }
level-label = Уровень соперника
level-choice = { $level ->
    [easy] Ученик
   *[medium] Знаток
    [tough] Мастер
    [hard] Гений
}
step-choice = Уровень { $number }
step-beaten = { step-choice }, пройден
step-suggested = Следующая цель: уровень { $number } из 10
name-label = Имя игрока { $number }
name-prompt = Имя
settings-label = Настройки
variant-summary = { $variant ->
   *[classic] Классика
    [vanish] Исчезалки
    [ultimate] Супер
}
target-summary = Игра { to-target }
opener-summary = Кто проиграет, начинает
first-summary = Начинает компьютер
takeback-summary = Отмена без таймера
opener-label = Кто начинает
first-you = Ты
opener-alternate = По очереди
opener-loser = Кто проиграет
takeback-label = Отмена хода
takeback-timed = С таймером <small>2,5 секунды</small>
takeback-untimed = Без таймера <small>до ответного хода</small>
badges-heading = Твои награды
beaten-in = Пройдено { in-variant }:
held-hard = Три ничьи с Гением
own-games = Твои игры
games-due = Твои игры. Ждут твоего хода: { $count }
games-waiting = В ожидании
games-finished = Завершённые
games-none = В этом браузере пока нет игр.
just-now = только что
minutes-ago = { $count ->
    [one] { $count } минуту назад
    [few] { $count } минуты назад
   *[many] { $count } минут назад
}
hours-ago = { $count ->
    [one] { $count } час назад
    [few] { $count } часа назад
   *[many] { $count } часов назад
}
days-ago = { $count ->
    [one] { $count } день назад
    [few] { $count } дня назад
   *[many] { $count } дней назад
}
record-heading = Раунды с компьютером
record-won = Победы
record-lost = Неудачи
listed-your-move = Твой ход
listed-waiting = Ждём друга
forget-label = Убрать матч «{ versus }» из списка
forget-effect = Матч пропадёт из списка, но будет открываться по ссылке.
forget-confirm = Убрать
lobby-promise = Без регистрации, рекламы и спешки.

code-label = Присоединиться по коду или ссылке
code-example = K7MQ-4XWD-2HNP
code-submit = Перейти
find-heading = Присоединиться к игре
find-help = В коде турнира 6 латинских букв и цифр, а в коде комнаты — 12. Можно вставить и всю ссылку.


## Личная ссылка

resume-title = Продолжить здесь
resume-preview-title = Личная ссылка на крестики-нолики
resume-preview = Открой её на устройстве, на котором хочешь играть.
resume-heading = Продолжить на этом устройстве?
resume-one-seat = Место, которое { $name } занимает в матче «{ versus }», перейдёт на это устройство.
resume-both-seats = Оба места в матче «{ versus }» перейдут на это устройство.
resume-effect = На прежнем устройстве можно будет только смотреть, а эта ссылка перестанет работать.
resume-own = Это место уже на этом устройстве. Открой ссылку на другом.
resume-opponents = По этой личной ссылке играет { $name }, а у тебя другое место. Тебе достанутся оба, а { $name } сможет только смотреть.
resume-confirm = Продолжить здесь
resume-decline = Только смотреть
resume-cancel = Оставить как есть


## Комната: заголовок и превью ссылки

title-invited = Тебя приглашают
title-your-turn = Твой ход
title-turn-of = Ходит { $name }
title-round-over = Раунд окончен
title-match-over = Матч окончен
invitation-preview-title = { $name } зовёт тебя сыграть в крестики-нолики
invitation-preview-unnamed = Тебя зовут сыграть в крестики-нолики
invitation-preview = { settings }. Открой ссылку и нажми «{ join }». Регистрация не нужна.
turn-preview-title = Сейчас ходит { $name }
turn-preview = Крестики-нолики, { versus }. Открой ссылку, чтобы продолжить.
match-preview-title = Крестики-нолики: { versus }
match-preview = { settings }. Открой ссылку, чтобы посмотреть. Регистрация не нужна.


## Комната: над полем

score-label = , { $mark }, счёт
tag-you = ты
tag-away = офлайн
tag-open = пусто
level-tag = { $level ->
    [easy] ученик
   *[medium] знаток
    [tough] мастер
    [hard] гений
}
step-tag = ур. { $number }
round-number = Раунд { $number }
draw-count = { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
   *[many] { $count } ничьих
}

your-turn = Твой ход<spoken>, ты играешь за { $mark }</spoken>
turn-of = Ходит { $name }<spoken>, за { $mark }</spoken>
you-win = Ты побеждаешь!
wins = { $name } побеждает!
you-win-match = Ты выигрываешь матч!
wins-match = { $name } берёт матч!
a-draw = Ничья
stalemate = Пат

you-miscounted = Твоя фишка исчезла, и линии нет.
miscounted = { $name }: фишка исчезла, и линии нет.
hint-unseated = У тебя здесь больше нет места.
hint-invited = Тебя приглашают. Нажми «{ join }» ниже.
hint-tap-to-join = Сделай ход на поле — и ты в игре.
hint-freed = { $name } уже не играет. Займи место.
hint-predecessor = { $name } передаёт тебе место и счёт.
hint-watching = Ты смотришь игру.
hint-waiting = Ждём друга. Приглашение — ниже.
hint-guest-gone = { $name } вне игры. Приглашение — ниже.
hint-ring = Фишка в кольце исчезнет на этом ходу.
hint-helper-win = Помощник нашёл победную клетку.
hint-helper-block = Помощник говорит: закрой эту клетку.
hint-helper-board = Помощник говорит: так ты возьмёшь поле.
hint-helper-danger = Осторожно: отмеченный ход проигрывает.
hint-away = Соперник не в сети.
resigned = { $name } сдаётся.
settings = Игра { to-target }, { variant }

tap-occupied = Выбери пустую клетку.
tap-round-over = Раунд уже закончился.
tap-astray = В игре уже что-то изменилось.
wait-for-turn = Дождись своего хода.
ringed = Клетка занята до конца твоего хода.
wait-for-computer = Дождись хода компьютера.

mute = Выключить звук
undo = Отменить
resign = Сдаться
resign-effect = Ты проиграешь этот раунд.
resign-effect-one-phone = Тот, чей сейчас ход, проиграет этот раунд.
resign-confirm = Да, сдаться
take-back = Отменить ход <small>с согласия соперника</small>


## Комната: карточка игрока

card-action = . Выбрать фишку или изменить имя
piece-heading = Выбери фишку
piece = { $piece ->
   *[cat] Кошка
    [dog] Собака
    [rabbit] Кролик
    [fox] Лиса
    [owl] Сова
    [frog] Лягушка
    [otter] Выдра
    [fish] Рыбка
    [star] Звезда
    [heart] Сердце
    [moon] Луна
    [sun] Солнце
}
piece-none = X и O
helper = Помощник
helper-help = Показывает клетку, которая приносит победу или которую надо закрыть. Это видно всем, а за матч с помощником награды не будет.
helper-is-on = , помощник включён
done = Готово


## Комната: экранный диктор

say-round = Раунд { $number }, { variant }.
say-taken-back = Ход отменён.
say-played = { $name } ставит { $mark } { to-square }.
say-vanished = Фишка { $mark } { on-square } исчезла.
say-your-turn = Твой ход, ты играешь за { $mark }.
say-turn-of = Ходит { $name }, за { $mark }.
say-doomed = Следующей исчезнет фишка { $mark } { on-square }.
say-round-won = { $name } выигрывает раунд: { line }.
say-match-won = { $name } выигрывает матч: { line }.
say-draw = Ничья.
say-stalemate = Пат: 60 ходов без линии.
say-score = { $first } — { $first-score }, { $second } — { $second-score }.
say-unseated = У тебя больше нет места.
say-seat-open = Второе место свободно.
say-guest-gone = { $name } больше не участвует в матче.
say-one-device = Оба игрока на этом устройстве.
say-here = { $name } здесь.
say-away = { $name } не в сети.


## Комната: итоги

verdict-won = побеждает { $name }
verdict-drawn = ничья
verdict-stalemate = пат
round-result = Раунд { $number }: { $verdict }
round-link = Раунд { $number }<spoken>: { $verdict }</spoken>
last-round = <small>Прошлый раунд:</small> { $verdict }
last-match = <small>Прошлый матч:</small> { $verdict }
ended-in-line = Три в ряд на { $number }-м ходу.
ended-full = Поле заполнено, а линии нет.
ended-long = 60 ходов — значит, ничья.
takebacks-used = { $count ->
    [0] Без отмен хода.
    [one] { $count } отмена хода.
    [few] { $count } отмены хода.
   *[many] { $count } отмен хода.
}
review = Разбор
next-round = Следующий раунд
next-round-in = { $variant ->
   *[classic] Снова классика
    [vanish] Сыграть в исчезалки
    [ultimate] Сыграть в «Супер»
}
rematch = Реванш
next-level = Теперь уровень «{ level-choice }»
next-step = Теперь уровень { $number }
classic-mastered = Три ничьи с Гением — и награда твоя! В классике лучшего результата не добиться никому. А вот в исчезалках победить можно.
find-better-move = Найти ход получше
find-the-finish = Повторить победную концовку
rematch-in = { $variant ->
   *[classic] Сменить на классику
    [vanish] Сменить на исчезалки
    [ultimate] Сменить на «Супер»
}
total-score = Счёт
total-slips = Зевки
total-takebacks = Отмены
total-draws = Ничьи
review-a-round = Разбор раундов
matches-won = <small>Победы в матчах</small> { $first } — { $first-score }, { $second } — { $second-score }
result-shared = Крестики-нолики: { $first } — { $first-score }, { $second } — { $second-score }. Посмотри, как прошёл раунд:


## Комната: места и ссылки

invites-you = { $name } зовёт тебя сыграть
join-again = У тебя больше нет места. Вернуться в игру?
your-name = Твоё имя
known-names = Недавние имена
are-you = Ты — { $name }?
yes = Да
name-if-not = Если нет, твоё имя
join = Играть
unseated-heading = У тебя больше нет места
unseated-host = Твоё место перешло на другое устройство. Чтобы вернуть его, нажми там «{ private-heading }».
unseated-guest = Твоё место освободили или перенесли на другое устройство. Смотреть игру по-прежнему можно.
watching-heading = Ты смотришь игру
are-you-host = Если { $name } — это ты, открой ссылку в том браузере, где игра началась.
are-you-player = Если кто-то из них — ты, открой эту ссылку в том браузере, где игра началась, или открой здесь свою личную ссылку.
watching-one-phone = Этот матч идёт на одном телефоне. Хочешь присоединиться? Пусть { $name } нажмёт в меню «{ play-on-two }».
watching-full = Оба места заняты: играют { $first } и { $second }.
watching-computer = { $name } играет с компьютером.
start-own-game = Начать свою игру

ask-name = Кто приглашает? Введи своё имя.
skip = Пропустить

invite-heading = Пригласить друга
share-heading = Поделиться комнатой
show-qr = QR-код
qr-code = QR-код ссылки на комнату
share = Отправить
copy = Копировать
copy-link = Копировать ссылку
copied = Скопировано
room-code = Код комнаты
link-is-local = Эта ссылка работает только на этом компьютере. Чтобы позвать игрока с телефоном, открой игру не через localhost, а по сетевому адресу компьютера, например 192.168.1.7.
play-on-one = Играть вдвоём на этом устройстве
is-it-still = С тобой по-прежнему играет { $name }?
someone-else = Нет, кто-то другой
play-on-two = Играть на двух устройствах
play-on-two-effect = Место, которое занимает { $name }, освободится, а ты получишь ссылку для приглашения. Счёт сохранится.
play-on-two-confirm = Да, освободить место
menu = Меню
face-to-face = Лицом к лицу
face-to-face-help = Если устройство лежит между вами. Дальняя сторона поворачивается ко второму игроку.
rename = Сохранить
nudge = Напомнить, что ходит { $name }
nudge-text = { $name }, твой ход в крестиках-ноликах!
nudge-result = Пусть { $name } узнает результат
nudge-result-text = { $name }, наш раунд в крестики-нолики закончился!
go-to-next-game = Следующая игра
reopen-heading = Освободить второе место
reopen-effect = { $name } потеряет место. Потом можно пригласить кого угодно или играть вдвоём на этом устройстве.
reopen-confirm = Да, освободить место
leave-heading = Выйти из матча
leave-effect = Счёт сохранится, а твоё место сможет занять любой, у кого есть ссылка.
leave-confirm = Да, выйти
private-heading = Перейти на другое устройство
private-help = Открой там эту личную ссылку или вставь её на главной странице установленного приложения. Любой, у кого она есть, может занять твоё место.
private-is-local = На другом устройстве замени localhost на сетевой адрес этого компьютера.
copy-private-link = Копировать личную ссылку

cookies-notice = Похоже, cookie запрещены. См. ниже.
cookies-heading = Похоже, файлы cookie запрещены
cookies-help = Игра узнаёт твоё место по файлу cookie, а этот браузер его не прислал. Разреши cookie для этого сайта или открой другой браузер. А пока можно только смотреть.
follow-again = Снова следить за игрой
pause-updates = Приостановить автообновление

kept = Комната хранится { $time } после последнего изменения.
kept-in-memory = Комната хранится { $time } после последнего изменения или до перезапуска сервера.
days = { $count ->
    [one] { $count } день
    [few] { $count } дня
   *[many] { $count } дней
}
hours = { $count ->
    [one] { $count } час
    [few] { $count } часа
   *[many] { $count } часов
}
minutes = { $count ->
    [one] { $count } минуту
    [few] { $count } минуты
   *[many] { $count } минут
}
seconds = { $count ->
    [one] { $count } секунду
    [few] { $count } секунды
   *[many] { $count } секунд
}


## Комната: связь

reconnecting = Восстанавливаем связь…
connected = Связь есть.
no-answer = Ответа пока нет. Пробуем ещё…
taps-wait = Подожди: на прошлое нажатие ещё нет ответа.
not-delivered = Не отправилось. Попробуй ещё раз.
taps-dropped = Следующие нажатия не засчитаны.
link-copied = Ссылка скопирована.
signed-out = Сеанс истёк? Нажми, чтобы обновить.


## Без сети

ready-offline = Можно играть без сети
lobby-offline = Нет сети. Можно играть на устройстве.
lobby-online = Сеть снова есть.
opponent-link-offline = С другом <small>нужна сеть</small>
listed-on-device = { $caption } · на этом устройстве
forget-effect-on-device = Матч есть только на этом устройстве, поэтому пропадёт насовсем.
hint-on-device = На устройстве: { to-target }, { variant }
kept-on-device = Этот матч хранится только на этом устройстве, поэтому поделиться им нельзя.
playing-offline = Игра идёт без сети
kept-apart = Сервер не смог принять матч обратно, поэтому теперь он хранится только на этом устройстве.
unreachable-heading = Нет связи
unreachable = Сервер игры не отвечает. Как только он ответит, страница откроется сама.
needs-connection = Чтобы играть с другом на двух устройствах, нужна сеть.
not-on-device-heading = На этом устройстве матча нет
not-on-device = Матчи без сети остаются на том устройстве, где в них играли. Если играли здесь и матч не удалён, обнови страницу.
cannot-keep = Это устройство не может сохранять матчи: хранилище заполнено, отключено или не читается.
crashed = В самой игре произошла ошибка, поэтому ничего не изменилось. Попробуй ещё раз.


## Задачи

puzzles = Задачи
puzzles-preview = Задачи по крестикам-ноликам: каждый день новая и сколько угодно для тренировки
daily-heading = Задача дня
daily-ultimate = { daily-heading }: { rules-ultimate-heading }
daily-solved = Решена. Завтра будет новая.
daily-play = Открыть задачу дня
daily-help = В понедельник — самая лёгкая, в воскресенье — самая трудная.
weekday = { $weekday ->
   *[0] Пн
    [1] Вт
    [2] Ср
    [3] Чт
    [4] Пт
    [5] Сб
    [6] Вс
}
today = Сегодня
calendar-date = { $day } { $month ->
   *[1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
    [12] декабря
} { $year } г.
day-solved = { $caption }<spoken>, решена</spoken>
day-helped = { $caption }<spoken>, решена с подсказкой</spoken>
count-clean = <b>{ $count }</b> решено без подсказок
count-helped = <b>{ $count }</b> решено с подсказкой
practice-heading = Тренировка
practice-help = Закрашенная кнопка — твой уровень. Решишь задачу без помощи — он повысится, ошибёшься — понизится.
practice-variant = { variant-summary }: ходов до победы…
practice-length = <spoken>{ variant-summary }: ходов до победы — </spoken>{ $count }
mistakes-heading = Твои ошибки
mistakes-help = Если раунд проигран или победа упущена, нажми «{ find-better-move }». Устройство хранит последние 20 таких задач, пока ты их не решишь. В режиме «{ rules-ultimate-heading }» нажми «{ try-again }» в разборе. Таких ошибок хранится пять.
clear-mistakes = Удалить эти ошибки
clear-mistakes-effect = Они пропадут из списка насовсем.
progress-heading = Что помнит это устройство
progress-kept = В одном файле cookie записаны решённые задачи, твои уровни в тренировке, неисправленные ошибки и награды. На сервере ничего из этого не хранится. В том же файле cookie ведётся счёт твоих раундов с компьютером.
clear-confirm = Удалить всё

puzzle-heading = Задача <small>{ variant }</small>
puzzle-of-day = Задача дня <small>{ $date }, { variant }</small>
puzzle-of-your-own = Переломный ход <small>{ variant }</small>
all-puzzles = Все задачи
challenge-win = Ты играешь за { $mark }. Сможешь выиграть за { count-moves }?
challenge-draw = Ты играешь за { $mark }. Сможешь удержать ничью?
puzzle-preview = Задача по крестикам-ноликам ({ variant }). Открой ссылку и сделай ход.
goal-win = Победа { $mark } за { count-moves }
goal-draw = Удержи ничью за { $mark }
goal-better = Найди хороший ход { $mark }
puzzle-solved = Решено!
puzzle-told = Вот и ответ
puzzle-wrong = Не тот ход
puzzle-help = Победа за 3 хода — это твой ход, ответ соперника и твой победный ход. Засчитывается только самая быстрая победа.

puzzle-counting = Считаются и твои ходы, и ходы соперника.
puzzle-one-move = Найди ход, который не проигрывает.
puzzle-ages = Точки под фишкой показывают, сколько ходов ей осталось.
puzzle-reply = Верно! { $mark } отвечает ходом { to-square }.
puzzle-answer = Ответ — ход { to-square }. Сделай его.
solved-win = Это самая быстрая победа.
solved-draw = Этот ход спасает ничью.
told-not-counted = Ответ был показан, поэтому решение не засчитано.
solved-already = Эта задача уже решена. Можно сыграть ещё раз.
wrong-but-wins = Это тоже победа, но за { count-moves }. Можно быстрее.
wrong-miscounted = Фишка в кольце исчезла, линии нет. { $mark } ходит { to-square }.
wrong-loses-now = { $mark } отвечает ходом { to-square } и побеждает.
wrong-loses = { $mark } ходит { to-square } и может выиграть наверняка.
wrong-draws = { $mark } отвечает ходом { to-square } и спасает ничью.
idea-finish = Этим ходом можно собрать линию.
idea-block = Соперник вот-вот соберёт линию. Сначала закрой её.
idea-defend = Не оставь сопернику пути к верной победе.
idea-fork = Создай две угрозы сразу.
idea-unstoppable = Создай угрозу, от которой не спастись. Исчезающая фишка — не защита.
idea-force = Создай угрозу, на которую есть только один ответ.
idea-quiet = Нужен ход без угрозы. Представь поле без самых старых фишек.
puzzle-any-good = Подойдёт любой ход, который почти так же хорош, как лучший.
solved-better = Это хороший ход.
wrong-weaker = Есть ход сильнее.
puzzle-reply-in = Верно! Ответ { $mark }: { place }.
puzzle-answer-in = Ходи на лампочку: { place }.
wrong-loses-in = { $mark } отвечает и выигрывает: { place }.
wrong-escapes = Так { $mark } держится слишком долго: { place }.
idea-board = Посмотри на { board-name }.
idea-capture = Этот ход выигрывает малое поле.
idea-sending = Этот ход не выигрывает поле. Куда каждая клетка отправит соперника?

show-hint = Подсказка
show-answer = Показать ответ
try-again = Ещё раз
next-puzzle = Ещё задача
share-puzzle = Поделиться задачей
mistake-kept = Устройство хранит её <a>среди твоих задач</a>, пока ты её не решишь.
boast-heading = Рассказать другу
boast = У меня получилось без всякой помощи решить задачу по крестикам-ноликам от { $date } — победа за { count-moves }. А ты сможешь?
boast-helped = У меня получилось с небольшой помощью решить задачу по крестикам-ноликам от { $date } — победа за { count-moves }. А ты сможешь без помощи?
boast-date-ultimate = { $date } ({ rules-ultimate-heading })


## Разбор

review-title = Разбор, ход { $number }
review-preview-title = Крестики-нолики: разбор раунда
review-preview = Пройди его ход за ходом и узнай, к чему вела каждая клетка.
review-heading = Разбор <small>{ variant }, ход { $number } из { $total }</small>
mark-wins = <spoken>{ $mark } </spoken>побеждает
mark-to-move = <spoken>{ $mark } </spoken>ходит
side = <spoken>{ $mark }: </spoken>{ $name }
round-damaged = Часть ссылки повреждена, поэтому конец раунда показать нельзя. Попроси прислать её ещё раз.
slip-by = { $slip ->
   *[missed-win] Зевок: { $name } упускает победу { on-square }.
    [allowed-win] Зевок: { $name } не закрывает линию { on-square }.
}
turning-here = Последний ход стал переломным.
outlook-win = { $name } может выиграть за { count-moves } при любой защите.
outlook-loss = При лучшей игре { $name } проигрывает за { count-moves }.
outlook-draw = При лучшей игре здесь ничья.
outlook-over = Вернись назад и посмотри, как ещё можно было сыграть.
stepper = Раунд по ходам
step-start = В начало
step-back = На ход назад
step-forward = На ход вперёд
step-end = В конец
what-if = А что, если?
back-to-round = Вернуться к раунду

play-on-heading = Доиграть с этого хода
play-on-help = Сыграй за { $mark } против компьютера. Выбери его уровень:

turning-heading = Переломный ход
turning-win-to-loss = На { $number }-м ходу { $name } ставит свой знак { to-square }, и победу перехватывает { $other }.
turning-win-to-draw = На { $number }-м ходу { $name } ставит свой знак { to-square } и упускает верную победу.
turning-draw-to-loss = На { $number }-м ходу { $name } ставит свой знак { to-square }, и теперь { $other } может выиграть наверняка.
better-won-for = А ведь ходом { to-square } { $name } выигрывает.
better-won = К победе вёл ход { to-square }.
better-drew = Ничью спасал ход { to-square }.
turning-show = Показать этот момент
no-turning-heading = Переломного хода не было
no-turning-won = Ни победа, ни ничья не упущены. У X был верный путь к победе с самого первого хода.
no-turning-drawn = Ни победа, ни ничья не упущены. Отличная игра с обеих сторон!
no-turning-given = После позиции, с которой началась игра, ни победа, ни ничья не упущены.
no-turning-yet-heading = Переломного хода пока нет
no-turning-yet = Пока ничего не упущено. Нажми на клетку, чтобы попробовать ход.

moves-heading = Ходы
listed-move = <spoken>{ $mark }, </spoken>{ square }
listed-turning-point = перелом
listed-slip-tag = зевок
listed-slip = { $slip ->
   *[missed-win] Зевок: упущена победа { on-square }
    [allowed-win] Зевок: надо было закрыть линию { on-square }
}
share-position = Поделиться позицией
share-position-help = Эта ссылка бессрочная и не ведёт ни в какую комнату.
review-help = В каждой пустой клетке написано, чем кончится раунд для того, кто сделает туда ход, если дальше никто не ошибётся. «Победа за 3» — это три хода, считая ходы обоих игроков.


## Отказы

refused-spent-token = Эта личная ссылка уже не работает.
refused-not-seated = У тебя нет места в этой комнате.
refused-stale = Игра ушла вперёд. Посмотри ещё раз.
refused-round-over = Этот раунд окончен.
refused-not-your-turn = Сейчас не твой ход.
refused-occupied = Эта клетка занята.
refused-too-late = Этот ход отменять уже поздно.
refused-nothing-to-undo = Тебе нечего отменять.
refused-round-not-over = Раунд ещё не окончен.
refused-match-over = Матч окончен. Начни реванш.
refused-match-not-over = Матч ещё не окончен.
refused-room-full = Оба места заняты. Можно смотреть.
refused-computer-seat = Компьютер своё место не уступает.
refused-piece-taken = Эта фишка уже у другого игрока.
refused-two-devices = В игре на двух устройствах помощника нет.


## Неполадки

cross-site-heading = Запрос не отсюда
cross-site = Эта форма пришла с другого сайта, поэтому не принята.
too-large-heading = Слишком много данных
too-large = Столько в форму не помещается.
too-slow-heading = Слишком долго
too-slow = Форма отправлялась слишком долго. Попробуй ещё раз.
rate-limited-heading = Не так быстро
rate-limited = Слишком много всего сразу. Попробуй чуть позже.
no-room-heading = Такой комнаты нет
no-room = Комнаты с таким кодом нет. Может быть, в коде опечатка или комната уже удалена.
incomplete-heading = Не хватает части
incomplete = В ссылке или коде чего-то не хватает. Скопируй всё целиком или попроси прислать ещё раз.
no-page-heading = Здесь ничего нет
no-page = По этому адресу нет страницы.
wrong-method = Этот адрес не принимает такие запросы.
already-resumed-heading = У тебя уже есть место
already-resumed = Эта личная ссылка использована, а у этого устройства уже есть место.
no-cookie-heading = Файлы cookie запрещены
no-cookie = Чтобы занять место, нужен файл cookie, а браузер его не прислал. Разреши cookie для этого сайта или открой другой браузер.

unavailable-heading = Извини, сейчас не получится
busy = Сервер очень занят. Попробуй чуть позже.
full = На сервере нет места для новой комнаты. Попробуй позже.
cannot-save = Сервер сейчас не может сохранять данные, поэтому ничего не изменилось.
save-uncertain = Сервер не смог подтвердить, что всё сохранилось. Проверь игру, прежде чем пробовать снова.
cannot-load = Сервер не смог загрузить эту комнату. Попробуй позже.

failed-heading = Не получилось
cut-off = Форма дошла не полностью.
link-too-long = Ссылка на эту комнату слишком длинная для QR-кода.
damaged-link-heading = Эта ссылка повреждена
damaged-link = Часть ссылки пропала или изменилась. Попроси прислать её ещё раз или выбери другую задачу.
bad-move = { $reason ->
   *[occupied] Ход { $number } ({ $written }) невозможен: эта клетка занята.
    [round-over] Ход { $number } ({ $written }) невозможен: раунд уже окончен.
    [not-a-square] Ход { $number } ({ $written }) невозможен: у клеток номера от 1 до 9.
}
bad-try = { $reason ->
   *[occupied] Попытка { $number } ({ $written }) невозможна: эта клетка занята.
    [round-over] Попытка { $number } ({ $written }) невозможна: задача уже закончилась.
    [not-a-square] Попытка { $number } ({ $written }) невозможна: у клеток номера от 1 до 9.
}
no-puzzle-heading = Здесь нет задачи
no-puzzle-finished = Этот раунд окончен, так что искать ход уже не нужно.
no-puzzle-lost = Для того, кто ходит, эта позиция проиграна, так что хорошего хода здесь нет.
no-puzzle-unproved = В этой позиции не удалось доказать короткий верный путь к победе, так что это не задача.
no-such-length = Для задач { in-variant } в поле «in» должно быть нечётное число от { $number } до { $total }.
name-too-long = { $count ->
    [one] Имя должно быть не длиннее { $count } символа.
    [few] Имя должно быть не длиннее { $count } символов.
   *[many] Имя должно быть не длиннее { $count } символов.
}
code-missing = Нужен код комнаты или ссылка на неё.
field-not-form = Поле «{ $field }» нужно отправлять как { $choices }.
field-repeated = Поле «{ $field }» указано дважды с разными значениями.
field-not-listed = В поле «{ $field }» должно быть одно из значений: { $choices }.
field-not-number = В поле «{ $field }» должно быть целое число.
field-not-date = В поле «{ $field }» должна быть дата вида 2026-12-25.
field-not-square = В поле «{ $field }» должно быть число от 1 до 9.
field-missing = Не хватает поля «{ $field }».
field-needs-computer = Поле «{ $field }» подходит только для матча с компьютером.
field-finished = В поле «{ $field }» указан законченный раунд: продолжить его нельзя.
field-illegal = В поле «{ $field }» указан ход, который в этой позиции сделать нельзя.


## «Супер»: девять малых полей внутри большого

board-name = { $board ->
    [top-left] левое верхнее поле
    [top-middle] верхнее поле
    [top-right] правое верхнее поле
    [middle-left] левое поле
   *[centre] центральное поле
    [middle-right] правое поле
    [bottom-left] левое нижнее поле
    [bottom-middle] нижнее поле
    [bottom-right] правое нижнее поле
}
square-short = { $square ->
    [top-left] вверху слева
    [top-middle] вверху
    [top-right] вверху справа
    [middle-left] слева
   *[centre] в центре
    [middle-right] справа
    [bottom-left] внизу слева
    [bottom-middle] внизу
    [bottom-right] внизу справа
}
place = { board-name }, { square-short }

board-playable = { board-name }, ходить сюда
board-won = { board-name }, победа { $mark }
board-drawn = { board-name }, ничья
square-frees = { square-empty }, даёт сопернику выбор поля

ultimate-length = Раунд в режиме «Супер» идёт минут десять, так что попробуй игру до 1 очка.
hint-opening = Твоя клетка задаёт поле сопернику.
hint-sending = Клетка ведёт на поле в том же месте.
hint-sent = Следующий ход: { board-name }.
hint-anywhere = Следующий ход: любое открытое поле.
refused-wrong-board = На этом поле сейчас ходить нельзя.

say-played-in = { $name } ставит { $mark }: { board-name }, клетка { square }.
say-board-won = { $mark } выигрывает { board-name }.
say-board-drawn = Ничья: { board-name } никому не достаётся.
ended-closed = Все поля закрыты, а линии нет.

rules-ultimate-heading = Супер-крестики-нолики
rules-ultimate = Девять малых полей составляют одно большое. Три знака в линию — и малое поле твоё, а три малых поля в линию — победа в раунде. X начинает где угодно. Дальше клетка, в которую ты ходишь, указывает, на каком поле должен ходить соперник.
rules-ultimate-sent = X ходит в правую верхнюю клетку, поэтому O нужно ходить на правом верхнем поле.
rules-ultimate-closed = Поле закрывается, когда оно выиграно или заполнено. Если тебя отправили на закрытое поле, можно ходить на любом открытом. Заполненное поле без линии никому не достаётся. Если все поля закрыты, а линии нет, это ничья, и неважно, у кого полей больше.
rules-ultimate-free = Последний ход указывает на уже выигранное поле, поэтому теперь можно ходить на любом открытом.
rules-ultimate-won = Три поля в линию — победа в раунде.
rules-ultimate-keyboard = На клавиатуре нажимай номер клетки. Если поле можно выбрать, сначала нажми номер поля. Esc отменяет выбор поля.
rules-ultimate-computer = Режим «Супер» ещё никто не просчитал до конца, поэтому компьютер здесь может ошибаться. У него десять уровней. На первых он смотрит лишь на ход или два вперёд и ошибается в оценке. С каждым уровнем он считает дальше, а обыграть его на уровне 10 очень трудно.

lesson-sending = Каждым ходом ты делаешь сразу два дела: занимаешь клетку и выбираешь поле для соперника. Второе часто важнее. В этих позициях все клетки, кроме одной, отправляют соперника туда, где он выиграет раунд.
task-sending = Только одна клетка не проигрывает сразу. Найди её.
lesson-sending-title = Твоя клетка выбирает поле соперника
lesson-poison-title = Смотри, куда отправляешь соперника
lesson-poison = Посмотри на поле, на которое указывает твоя клетка. Если у соперника там два знака в линии, он сможет сразу выиграть это поле, так что обычно лучше выбрать другую клетку. Такой ловушкой может оказаться даже клетка, которая приносит тебе поле.
task-poison = Найди лучшую клетку, которая не дарит сопернику поле.
lesson-free-title = Свободный ход — это подарок
lesson-free = Если клетка указывает на закрытое поле, соперник сможет ходить где угодно. Делай такой подарок, только если получаешь что-то взамен.
task-free = Найди лучшую клетку, которая не даёт свободного выбора поля.
lesson-lines-title = Не все поля одинаково ценны
lesson-lines = Через центральное поле проходят четыре линии, через угловое — три, а через боковое — две. Борись за поля, которые лежат на одной линии с твоими, а остальные можно отдать.
task-lines = Выиграй поле, которое больше всего приближает к линии.
lesson-sacrifice-title = Отдай поле
lesson-sacrifice = Иногда лучший ход позволяет сопернику выиграть поле. Подумай, поможет ли оно ему собрать линию и куда тебя отправит клетка, которой он его выиграет.
task-sacrifice = Найди поле, которое не жалко отдать.
lesson-counting-title = Просчитай концовку
lesson-counting = Когда клеток осталось мало, хватит гадать. Найди поле, которое принесёт тебе победу. Затем ищи клетку, после которой любой ответ отправит тебя туда или даст свободный выбор.
lesson-heading = Урок { $number }. { $title }
puzzle-of-lesson = Урок { $number } <small>{ $title }</small>
all-lessons = Все уроки
learning-heading = Обучение: { rules-ultimate-heading }
lessons-done = Пройдено уроков: { $number } из { $total }

percent = { $percent }%
outlook-estimate = Оценка шансов: X — { $crosses }, O — { $noughts }.
outlook-proved = { $outcome ->
   *[win] Доказано: { $name } может выиграть при любой защите.
    [draw] Доказано: при лучшей игре не победит ни { $name }, ни соперник.
    [loss] Доказано: при лучшей игре { $name } проигрывает.
}
worth-estimate = { square }: шансы { $mark } — примерно { percent }
worth-proved = { $outcome ->
   *[win] { square }: доказанная победа для { $mark }
    [draw] { square }: доказанная ничья для { $mark }
    [loss] { square }: доказанный проигрыш для { $mark }
}
slip-in-board = { $slip ->
   *[missed-win] { $name }: зевок, была победа ({ place }).
    [allowed-win] { $name }: зевок, была защита ({ place }).
}
chances-graph = График шансов каждого игрока после каждого хода. Точками отмечены главные ошибки.
costliest-heading = Главные ошибки: { $name }
costly-move = Ход { $number }: { place }
costly-better = Лампочка показывает ход получше ({ place }).
costly-reply = Показать лучший ответ
costly-instead = Показать ход получше
why-gave-board = Этот ход позволил { $mark } сразу выиграть { board-name }.
why-gave-choice = Этот ход дал { $mark } свободный выбор поля.
why-missed-board = Этим ходом упущена возможность выиграть { board-name }.
why-missed-block = Этот ход не закрыл линию { $mark } ({ board-name }).
why-missed-win = Этим ходом упущена верная победа.
why-allowed-win = После этого хода у { $mark } был верный путь к победе.
why-weaker = Был ход сильнее.
none-costly = Ни один ход сильно не снизил шансы.
chances-help = Галочка отмечает лучшие клетки, а точка — почти такие же хорошие. «?» — ход слабее, «??» — намного слабее. Нажми на клетку, чтобы попробовать ход.
chances-stepping = Нажми на график, чтобы перейти к ходу. В режиме «{ what-if }» шаг вперёд делает лучший ход.

bad-move-board = Ход { $number } ({ $written }) невозможен: нужно ходить на другом поле.
bad-move-pair = Ход { $number } ({ $written }) невозможен: ход записывается двумя цифрами от 1 до 9.
field-not-place = В поле «{ $field }» должны быть две цифры от 1 до 9: номер малого поля, затем номер клетки.


## Турниры

tournament = Турнир
tournament-invitation = Провести турнир <small>в классе, на празднике или в офисе</small>
tournament-new-heading = Провести турнир
tournament-new-lead = Покажи на экране один код для всех. Все присоединяются со своих устройств, а после каждой партии пары составляются заново.
names-label = Имена
names-typed = Свои <small>их вводят игроки</small>
names-generated = Готовые <small>например, Выдра 7</small>
minutes-label = Длительность в минутах
minutes-help = Оставь пустым, чтобы закончить, когда захочешь.
tournament-create = Получить код
tournament-needs-connection = Для турнира нужна сеть.
generated-name = { piece } { $number }
tournament-title = Турнир <small>{ variant }</small>
tournament-preview-title = Присоединяйся к турниру по крестикам-ноликам
tournament-preview = Открой ссылку, чтобы играть. Регистрация не нужна.
tournament-listed = Вернуться к своему турниру
tournament-listed-over = Итоги твоего турнира

door-address = Зайди на
door-code = и введи код
door-locked = Вход закрыт: новые игроки присоединиться не могут.
tournament-qr = QR-код ссылки на турнир
player-count = { $count ->
    [one] { $count } игрок
    [few] { $count } игрока
   *[many] { $count } игроков
}
more-players = и ещё { $count }
nobody-yet = Пока никого нет.
time-left = Осталось времени
standings = Турнирная таблица
column-rank = Место
column-name = Имя
column-points = Очки
column-wins = Победы
column-draws = Ничьи
column-losses = Пораж.
scoring = За победу — 3 очка, за ничью — 1.
points = { $count ->
    [one] { $count } очко
    [few] { $count } очка
   *[many] { $count } очков
}
live-games = Текущие партии
watch-game = Смотреть партию «{ versus }»
last-games = Идут последние партии.
podium-heading = Победители
no-games = Ни одна партия не доиграна.
show-screen = Показать большой экран

tournament-start = Начать
tournament-finish = Завершить
end-now = Завершить сейчас же
end-now-effect = Текущие партии никому не засчитаются.
end-now-confirm = Да, завершить
lock-door = Закрыть вход
unlock-door = Открыть вход
manage-players = Игроки
download-results = Скачать итоги
run-again = Провести ещё раз
go-to-next = Перейти к новому турниру
back-to-tournament = Вернуться к турниру
player-name = Имя
remove-player = Снять с турнира
remove-player-effect = Если идёт партия, победа достанется сопернику. Игрока можно будет вернуть.
removed-heading = Сняты с турнира
restore-player = Вернуть
join-as-player = Играть в турнире
controls-heading = Перенести управление на другое устройство
controls-help = Любой, у кого есть эта личная ссылка, может взять управление, поэтому не показывай её на большом экране.
controls-reveal = Показать ссылку и её QR-код
controls-question = Управлять турниром с этого устройства?
controls-effect = Прежнее устройство сможет только показывать турнир, а эта ссылка перестанет работать.
controls-confirm = Взять управление

tournament-join-heading = Присоединиться к турниру
tournament-join-generated = Имя мы тебе придумаем.
you-are = Ты — { $name }
wait-start = Ты в турнире! Организатор скоро даст старт.
wait-playing = Скоро твоя очередь. Ждём конца одной из партий…
wait-fair = Ждём другого соперника, чтобы все играли поровну…
wait-alone = Ждём, когда кто-нибудь ещё захочет сыграть…
wait-server = Сервер пока не может начать партию. Пробуем ещё…
you-are-resting = Ты отдыхаешь, и соперника тебе пока не ищут.
you-were-slow = Победа в той партии присуждена сопернику, поэтому ты пока отдыхаешь.
you-are-between = Сыграешь ещё?
you-are-playing = Перейти к своей партии
next-game = Следующая партия
rest = Отдохнуть
your-place = Место { $number } из { $total }, у тебя { points }
see-results = Посмотреть итоги
your-games = Твои партии
game-won = Победа, соперник — { $name }
game-lost = Поражение, соперник — { $name }
game-drawn = Ничья, соперник — { $name }
game-void = Не доиграна, соперник — { $name }
tag-playing = играет
tag-ready = ждёт
tag-resting = отдыхает

hint-tournament = Партия турнира, { variant }
hint-hurry = Ходи скорее, иначе можешь проиграть.
hint-claimed = { $name }: время на ход вышло.
hint-forfeit = Организатор снимает игрока: { $name }.
hint-void = Турнир закончился раньше партии.
no-result = Без результата
claim-heading = { $name } не ходит
claim-help = Можно подождать ещё или забрать победу.
claim = Забрать победу

refused-tournament-game = В партии турнира так нельзя.
refused-too-early = Забирать победу ещё рано.
refused-no-clock = Забрать победу можно лишь в турнире.
refused-not-organiser = Это может только организатор.
refused-not-player = Ты не участвуешь в этом турнире.
refused-no-player = Такого игрока нет.
refused-tournament-full = В этом турнире больше нет мест.
refused-tournament-over = Этот турнир окончен.
refused-tournament-not-over = Этот турнир ещё не окончен.
refused-removed = Организатор снимает тебя с турнира.
no-tournament-heading = Такого турнира нет
no-tournament = По этой ссылке турнира нет. Может быть, в ней опечатка или турнир уже удалён.
no-pin = Открытого турнира с таким кодом нет. Может быть, в коде опечатка, вход закрыт или турнир окончен. А если это код комнаты, то он неполный.
field-not-in-range = В поле «{ $field }» должно быть целое число от { $number } до { $total }.

## A tournament as a lesson

format-label = Формат
format-arena = Арена <small>партия за партией</small>
format-all = Каждый с каждым <small>по две партии</small>
format-help = Арена подойдёт для праздника или большого класса. Формат «Каждый с каждым» покажет, кто сильнее всех, и вмещает до 24 игроков или ботов.
games-left = { $count ->
    [one] Осталась { $count } партия
    [few] Осталось { $count } партии
   *[many] Осталось { $count } партий
}
wait-others = Все твои партии сыграны. Ждём, когда доиграют остальные…
cross-table = Таблица встреч
cross-table-help = В каждой строке — очки игрока в партиях с каждым соперником: сначала за X, потом за O.
rule-card = { $variant ->
   *[classic] Три знака в линию — победа: по горизонтали, вертикали или диагонали.
    [vanish] У тебя только три фишки. Ставишь четвёртую — самая старая исчезает.
    [ultimate] Клетка, в которую ты ходишь, отправляет соперника на малое поле в том же месте большого.
}

pause = Пауза
unpause = Продолжить
paused = Организатор ставит игру на паузу.
organiser-controls = Управление турниром
finish-effect = Новых партий не будет, и отменить это нельзя. Текущие партии засчитаются.
finish-confirm = Да, завершить
merge-label = Это тот же игрок, что и
merge-effect = Игрок продолжит на новом устройстве с прежним именем и всеми очками.
merge = Объединить
refused-has-played = Под новым именем уже была партия.
add-computer = Добавить компьютер как игрока
add-computer-help = В формате «Каждый с каждым» он играет со всеми, а на арене — с тем, кто остался без пары.
controls-qr = QR-код личной ссылки
delete-heading = Удалить этот турнир
delete-effect = Имена и партии сразу удалятся, и отменить это нельзя. Предыдущие и повторные турниры удаляются отдельно.
delete-confirm = Да, удалить

not-you = Ты не { $name }?
not-you-effect = { $name } сохранит все очки и сможет вернуться в игру на этом устройстве.
back-as = Я — { $name }

no-points = В турнирной таблице ни у кого нет очков.
discuss = Обсуждение партий
game-count = { $count ->
    [one] { $count } партия
    [few] { $count } партии
   *[many] { $count } партий
}
outcomes-heading = Кто побеждал?
outcomes-help = Здесь учтены только партии, доигранные до конца.
mark-won = Победа { $mark }
perfect-classic = При безошибочной игре каждая партия заканчивается вничью.
perfect-vanish = При безошибочной игре X начинает с боковой клетки и всегда побеждает.
openings-heading = Результаты по первому ходу
openings-help = В каждой клетке показано, сколько партий с неё началось и чем они закончились.
opening-result = { $caption }: побед X — { $first-score }; побед O — { $second-score }; ничьих — { $count }.
opening-wins = <small>В теории:</small> победа X
opening-draws = <small>В теории:</small> ничья
talking-heading = Партии, которые стоит обсудить
talk-comeback = Самое яркое спасение
talk-mistake = Самый частый проигрышный ход <small>{ game-count }</small>
talk-missed = Упущенная победа
talk-quickest = Самая быстрая победа
talk-longest = Самая длинная партия
all-games = Все партии
later-games = Следующие партии
game-number = Партия { $number }
where-to-go = Куда ходить за { $mark }?
column-game = Партия
column-winner = Победитель
