### Brazilian Portuguese that a reader in Portugal also follows, with você. Model-translated: no native speaker has checked it.
###
### Glossary: Classic = clássico, Vanish = sumiço, move = jogada, round = rodada, match = partida,
### take-back = desfazer (jogada desfeita), slip = descuido, draw = empate, stalemate = impasse, fork = ameaça dupla,
### room = sala, seat = lugar, lobby = página inicial, review = revisão, puzzle = desafio, turning point = momento decisivo,
### square = casa, edge = lateral, row = fileira, piece = peça, ring = anel, device = aparelho,
### opponent = o outro lado or a outra pessoa, Easy, Medium, Tough, Hard = Fácil, Médio, Difícil, Mestre.
### Ultimate = Super (from super jogo da velha), to win a small board = conquistar, open and closed = aberto and fechado,
### chance = chance, proved = comprovado.
### Helper = ajudante, piece that a player picks = peça, badge = medalha, card = cartão.
### Tournament = torneio, game (one round in a tournament) = jogo, organiser = a organização,
### to claim the win = pedir a vitória, resting = em pausa, place in the standings = posição.


## The language picker

language-name = Português
language-label = Idioma
language-note = Esta tradução foi feita por um modelo de IA. Correções são bem-vindas.


## Shared words

site-name = Jogo da velha
page-title = { $title } · { site-name }
site-preview = Clássico, sumiço ou Super, em um celular, em dois ou contra o computador. Sem contas, anúncios nem relógios.
app-description = Jogue em um celular, em dois ou contra o computador.
guides = Guias
rules = Regras
strategy = Estratégia
play = Jogar
start-new-game = Começar outra partida
back-to-room = Voltar à sala

unnamed-player = Jogador { $number }
namesake = ({ $number })
computer = Computador
player = { $name }
versus = { $first } contra { $second }

variant = { $variant ->
   *[classic] clássico
    [vanish] sumiço
    [ultimate] Super
}

square = { $square ->
    [top-left] em cima à esquerda
    [top-middle] em cima no meio
    [top-right] em cima à direita
    [middle-left] no meio à esquerda
   *[centre] centro
    [middle-right] no meio à direita
    [bottom-left] embaixo à esquerda
    [bottom-middle] embaixo no meio
    [bottom-right] embaixo à direita
}

on-square = { $square ->
    [top-left] em cima à esquerda
    [top-middle] em cima no meio
    [top-right] em cima à direita
    [middle-left] no meio à esquerda
   *[centre] no centro
    [middle-right] no meio à direita
    [bottom-left] embaixo à esquerda
    [bottom-middle] embaixo no meio
    [bottom-right] embaixo à direita
}

line = { $line ->
   *[top-row] fileira de cima
    [middle-row] fileira do meio
    [bottom-row] fileira de baixo
    [left-column] coluna da esquerda
    [middle-column] coluna do meio
    [right-column] coluna da direita
    [falling-diagonal] diagonal que desce da esquerda
    [rising-diagonal] diagonal que desce da direita
}


## The board, read aloud

board = Tabuleiro
diagram = Tabuleiro.
diagram-empty = Vazio.
full-stop = .
square-empty = { square }, vazia
square-marked = { square-empty }, destacada
square-taken = { square }, { $mark }
square-doomed = { square-taken }, próxima peça a sumir
square-ageing = { $count ->
    [0] { square-taken }, restam { $count } turnos
    [one] { square-taken }, peça mais antiga
   *[other] { square-taken }, restam { $count } turnos
}
square-winning = { square-taken }, linha vencedora
worth-win = <spoken>{ $caption }: </spoken><b>Vitória</b> em { $count } <small>para { $mark }</small>
worth-draw = <spoken>{ $caption }: </spoken><b>Empate</b> <small>para { $mark }</small>
worth-loss = <spoken>{ $caption }: </spoken><b>Derrota</b> em { $count } <small>para { $mark }</small>


## The rules page

explore = Explorar<spoken> esta posição: { $caption }</spoken>
learn-to-win = Aprenda a vencer
rules-preview = As regras do jogo da velha: clássico, sumiço e Super
rules-heading = Como jogar
rules-lead = Cada pessoa marca uma casa na sua vez. Quem põe três das suas peças em linha vence a rodada.
rules-classic-heading = Clássico
rules-classic = Quem começa joga com X, e a outra pessoa, com O. Não vale jogar em casa ocupada. Se as nove casas se encherem sem nenhuma linha, a rodada termina em empate. Uma linha feita com a nona peça também vence.
rules-classic-win = Vitória do X: três em linha.
rules-classic-draw = Empate: tabuleiro cheio e nenhuma linha.
rules-lines-heading = As oito linhas
rules-lines = Três fileiras, três colunas e duas diagonais.
rules-not-lines-heading = O que não é linha
rules-not-lines = Uma linha é reta e atravessa o tabuleiro inteiro. Não pode dobrar em um canto, entortar nem sair por um lado e voltar pelo outro.
rules-vanish-heading = Sumiço
rules-vanish = No modo clássico, duas pessoas que jogam bem sempre empatam. No sumiço, você só fica com três peças: quando joga a quarta, a mais antiga some do tabuleiro. As peças encolhem a cada turno, e os pontinhos embaixo de cada uma mostram quantos turnos lhe restam. A que está para sumir ganha um anel tracejado.
rules-vanish-order = Enquanto você escolhe, ela ainda ocupa a casa, então não dá para jogar ali. Depois ela some, a peça nova entra, e só então as linhas contam.
rules-miscount-heading = A linha que engana todo mundo
rules-miscount-before = Vez do X. A coluna da esquerda parece dar a vitória, mas o X de cima à esquerda está com o anel.
rules-miscount-after = O X joga no meio à esquerda, e a peça de cima à esquerda some. Ficam duas em linha, não três, e agora o O pode vencer na casa destacada.
rules-stalemate = O tabuleiro nunca enche. Por isso, depois de 60 jogadas sem linha, a rodada termina em impasse, que conta como empate. Uma linha feita na jogada 60 ainda vence.
rules-matches-heading = As partidas e quem começa
rules-matches = Vence a partida quem chegar primeiro a 1, 2 ou 3 pontos. Vencer uma rodada vale um ponto, e empatar não vale nada. Depois de um empate no clássico, basta um toque para jogar a próxima rodada no sumiço, com o mesmo placar.
rules-openers = O Jogador 1 começa a primeira rodada, e depois os lados se alternam para começar. Ou escolha “{ opener-loser }” na página inicial: quem perde uma rodada começa a seguinte, depois de um empate começa a outra pessoa, e quem perde a partida começa a revanche. Contra o computador, o começo é sempre alternado. Com o começo alternado, as revanches também começam de forma alternada.
rules-colours = Quem começa sempre joga com X, então o seu símbolo muda de uma rodada para outra. A sua cor, não.
rules-child-heading = Jogar com uma criança
rules-piece = <b>Escolha uma peça.</b> Toque no seu cartão, acima do tabuleiro, e escolha um animal ou uma forma. A peça é sua em todas as rodadas, não importa quem comece. O aparelho guarda a peça junto com o seu nome.
rules-helper = <b>O ajudante</b> fica no mesmo cartão, quando você joga em uma só tela ou contra o computador. Na vez dessa pessoa, ele aponta uma casa que dá a vitória ou que precisa ser bloqueada.
rules-takebacks-heading = Desfazer jogadas
rules-takebacks-people = <b>Com duas pessoas</b>, você tem 2,5 segundos para desfazer um toque errado, mesmo que ele tenha encerrado a partida. Pergunte antes à outra pessoa. Depois que ela joga, não dá mais. Se 2,5 segundos não bastarem, escolha “Sem pressa” na opção “{ takeback-label }” da página inicial: assim vale até a próxima jogada.
rules-takebacks-computer = <b>Contra o computador</b>, o botão “{ undo }” está sempre lá. Cada toque desfaz a sua jogada e a resposta do computador. O resultado mostra quantas vezes você o usou.
rules-slips-heading = Descuidos
rules-slips = Descuido é não vencer quando bastava uma jogada, ou deixar o outro lado vencer na jogada seguinte quando dava para impedir. O resumo conta os descuidos de cada lado, e a revisão mostra qual era a casa certa. Jogada desfeita não conta como descuido.
rules-computer-heading = O computador
rules-easy-heading = Fácil
rules-easy = Muitas vezes se esquece de vencer ou de bloquear. <b>Aprenda neste nível</b>: se não se descuidar, você vence a maioria das rodadas.
rules-medium-heading = Médio
rules-medium = Nunca se descuida, mas não planeja nada. Vença com uma <a>ameaça dupla</a>.
rules-tough-heading = Difícil
rules-tough = Pensa quatro jogadas à frente, contando as dos dois lados. Percebe quando vem uma ameaça dupla, mas não a jogada que a prepara.
rules-hard-heading = Mestre
rules-hard = Nunca erra. No clássico, é impossível vencê-lo. No sumiço, quem começa pode forçar a vitória, então o Mestre vence todas as rodadas que começa, e perde para quem começa e não erra nada.
rules-ways-heading = Formas de jogar
rules-paper-heading = No papel
rules-paper = Faça dois traços em pé e dois deitados. Para o sumiço, use três moedas por pessoa e mova sempre a que está há mais tempo no tabuleiro para uma casa vazia.
rules-one-phone-heading = Em um celular
rules-one-phone = Escolha “Duas pessoas” e passe o celular a cada jogada.
rules-two-devices-heading = Em dois aparelhos
rules-two-devices = Escolha “Alguém” e envie o link ou mostre o código QR. Uma partida em um só celular pode passar para dois a qualquer momento com “{ play-on-two }”, no menu.
rules-keyboard-heading = Com o teclado
rules-keyboard = Vá até o tabuleiro com Tab. Depois, use as teclas de 1 a 9, contando a partir do canto de cima à esquerda, como na leitura, ou ande com as setas e jogue com Enter. A tecla U desfaz a jogada.
rules-questions-heading = Perguntas
rules-first-player-question = Quem começa pode vencer sempre?
rules-first-player-answer = No clássico, não: se ninguém errar, dá empate. No sumiço, sim, mas são 13 jogadas, e pouca gente as descobre.
rules-time-question = Existe limite de tempo?
rules-time-answer = Em uma partida, não: ninguém perde por demorar nem por ficar sem conexão. Em um torneio, a outra pessoa pode pedir a vitória se você ficar um minuto sem jogar (dois no Super).
rules-closed-question = Fechei a página. Perdi a minha partida?
rules-closed-answer = Não. Abra o link de novo no mesmo navegador, ou toque em “{ own-games }” na página inicial.
rules-watching-question = Por que só posso assistir?
rules-watching-answer = Cada lugar pertence a um navegador, e o navegador de um app de mensagens conta como outro. Use “{ private-heading }” no primeiro, ou peça a quem criou a sala para liberar o segundo lugar.
rules-offline-question = Funciona sem conexão?
rules-offline-yes = Sim. Este navegador já tem o jogo, então você pode jogar sem conexão em um celular ou contra o computador. Adicione o jogo à tela de início para tê-lo à mão. Só os torneios e as partidas em dois aparelhos precisam do servidor.
rules-offline-iphone = No iPhone ou iPad, o jogo na sua tela de início guarda as próprias partidas, separadas das do Safari. Abra-o uma vez com conexão, para que funcione também sem ela.
rules-offline-no = Neste navegador e neste endereço, não. Para jogar sem conexão, é preciso um endereço seguro (https), JavaScript e um navegador que deixe o jogo guardar os próprios arquivos.
rules-kept-heading = O que fica guardado
rules-kept-on-device = <b>No seu aparelho</b>, dois cookies: um número aleatório que identifica o seu navegador, e as suas últimas escolhas, nomes e peças. O navegador também lembra se você desligou o som, e um cookie guarda o idioma, se você escolher um.
rules-kept-progress = <b>Se você tentar desafios ou jogar contra o computador</b>, outro cookie guarda os seus resultados. <a>A página de desafios</a> diz o que há nele e permite apagá-lo.
rules-kept-offline = <b>Para jogar sem conexão</b>, o navegador guarda o próprio jogo, as suas últimas escolhas, uma cópia das suas partidas recentes do servidor (em um celular ou contra o computador) e até 50 partidas iniciadas no aparelho. Passando de 50, sai primeiro a mais antiga das terminadas. As partidas iniciadas no aparelho nunca ficam no servidor. Elas se perdem se você limpar os dados deste site, e o Safari também pode apagá-las após uma semana sem visitas, a não ser que o jogo esteja na sua tela de início. Se a conexão cair em uma partida do servidor, o que você jogar sem conexão é enviado a ele depois.
rules-kept-tournament = <b>Em um torneio</b>, o servidor também guarda os nomes de quem participa, os números aleatórios dos navegadores e os jogos dessas pessoas, pelo mesmo tempo que guarda uma sala.
rules-kept-on-server = <b>No servidor</b>, as opções, os nomes, as jogadas e o placar de cada sala, com os números aleatórios dos navegadores que ocuparam um lugar nela e os links privados deles. A página da sala diz por quanto tempo ela fica guardada; depois, é apagada. Não há contas nem rastreadores, e nada é enviado a nenhum outro site.


## The strategy page

explore-any = Explorar qualquer posição
strategy-preview = Como vencer no jogo da velha
strategy-heading = Como vencer
strategy-title = { strategy }: { variant-summary }
strategy-lead = Vença se puder. Bloqueie se precisar. Senão, tente criar duas ameaças ao mesmo tempo.
strategy-squares-heading = As melhores casas
strategy-squares = Pelo centro passam quatro linhas; por um canto, três; e por uma lateral, só duas. Por isso, no clássico, comece no centro e depois jogue em um canto. A lateral é o último recurso. Se ninguém errar, a rodada termina em empate.
strategy-blocking-heading = Bloquear
strategy-blocking = Antes de cada jogada, veja se o outro lado tem duas peças em linha com a terceira casa vazia.
strategy-block = Vez do O. O X tem duas peças na diagonal, então é preciso jogar embaixo à esquerda. Qualquer outra jogada perde.
strategy-forks-heading = Criar uma ameaça dupla
strategy-forks = Ameaça dupla é ter duas formas de vencer ao mesmo tempo. O outro lado só consegue bloquear uma, e é assim que se decide a maioria das rodadas.
strategy-fork-start = O X ficou com o centro, e o O, só com uma lateral. O X joga em um canto e obriga o O a bloquear.
strategy-fork-join = Depois do bloqueio do O, o X procura uma casa que junte duas linhas. Qualquer uma das duas destacadas serve.
strategy-fork-made = Ameaça dupla: o X pode vencer nas duas casas destacadas, e o O só consegue bloquear uma.
strategy-second-heading = Quando você não começa
strategy-second = No clássico, sempre dá para segurar o empate. Jogue no centro se ele estiver livre; se não, em um canto. Depois, faça a primeira coisa desta lista que for possível.
strategy-step-win = Faça uma linha.
strategy-step-block = Bloqueie o outro lado se ele tiver duas peças em linha.
strategy-step-force = Ponha duas peças suas em linha, mas só se o outro lado não criar uma ameaça dupla na casa em que terá de bloquear.
strategy-step-fork = Ocupe uma casa em que o outro lado poderia criar uma ameaça dupla. Se não houver nenhuma, qualquer casa serve.
strategy-answer-centre = Se o X começar no centro, responda em um canto. Em uma lateral, você perde.
strategy-answer-corner = Se o X começar em um canto, responda no centro. Em qualquer outra casa, você perde.
strategy-answer-edge = Se o X começar em uma lateral, responda também no centro.
strategy-corner-and-edge = O X poderia criar uma ameaça dupla em cima à direita. Cada casa destacada obriga o X a bloquear onde não há perigo. Jogar embaixo à esquerda faria o X bloquear em cima à direita, criando a ameaça dupla.
strategy-opposite-corners = Contra dois cantos opostos, jogue em uma lateral. Se você jogar em um canto, o X cria uma ameaça dupla ao bloquear.
strategy-vanish = As peças com um só pontinho estão para sumir, então imagine o tabuleiro sem elas. Cada ideia abaixo tem um desafio.
strategy-decoy-heading = Só contam as suas duas peças mais novas
strategy-decoy = A sua peça com anel some antes de a nova entrar, então não pode fazer parte da sua linha.
strategy-decoy-puzzle = Vez do X. A casa destacada parece dar a vitória, mas essa linha precisa do X com anel. Ache a jogada que vence de verdade.
strategy-false-threat-heading = Algumas ameaças são falsas
strategy-false-threat = O mesmo vale para o outro lado, quando ele já tem três peças no tabuleiro. Aí, duas peças em linha não são ameaça se uma delas for a mais antiga, então não gaste uma jogada com elas. Enquanto ele só tiver duas peças, nenhuma some, e você precisa bloquear.
strategy-false-threat-puzzle = Vez do X. Parece que o O ameaça a casa destacada, mas a peça dele em cima à direita some antes. Aproveite a jogada livre para vencer.
strategy-opening-heading = Comece em uma lateral
strategy-opening = No sumiço, comece em uma lateral, não no centro. Depois, lembre-se das três ideias acima a cada jogada, seja com X, seja com O.
solve-it = Resolver<spoken>: { $caption }</spoken>
strategy-vanish-opening = Só uma lateral força a vitória, em 13 jogadas. O centro e os cantos empatam.
strategy-trap-heading = A armadilha do sumiço
strategy-trap = Antes de cada jogada, veja qual peça está para sumir e se ela está bloqueando uma linha.
strategy-trap-seen = Vez do O. O X do centro é o mais antigo, então a coluna do meio não é ameaça, e o O joga embaixo à direita.
strategy-trap-set = Só o X com anel bloqueia a diagonal, e ele vai sumir, seja qual for a jogada.
strategy-trap-sprung = O X tentou a coluna, o centro ficou livre, e o O venceu ali.


## The lobby

lobby-prompt = Toque em uma casa
starting = Começando…
still-starting = Aguarde a sala.
starting-slowly = Ainda sem resposta…
opponent-label = Quem joga
opponent-friend = Duas pessoas <small>na mesma tela</small>
opponent-link = Alguém <small>em outro aparelho</small>
opponent-computer = Computador <small>do fácil ao mestre</small>
variant-label = Regras
variant-choice = { $variant ->
   *[classic] Clássico <small>3 em linha</small>
    [vanish] Sumiço <small>3 peças por pessoa</small>
    [ultimate] Super <small>9 tabuleiros</small>
}
target-label = Pontos para vencer
target-choice = { $target }
level-label = Nível do computador
level-choice = { $level ->
    [easy] Fácil
   *[medium] Médio
    [tough] Difícil
    [hard] Mestre
}
step-choice = Nível { $number }
step-beaten = { step-choice }, vencido
step-suggested = Próximo a vencer: nível { $number } de 10
name-label = Nome do Jogador { $number }
name-prompt = Nome
settings-label = Mais opções
variant-summary = { $variant ->
   *[classic] Clássico
    [vanish] Sumiço
    [ultimate] Super
}
target-summary = Até { target-points }
target-points = { $target ->
    [0] { $target } pontos
    [one] { $target } ponto
   *[other] { $target } pontos
}
opener-summary = Quem perde começa
first-summary = Computador começa
takeback-summary = Desfazer sem pressa
opener-label = Quem começa
first-you = Você
opener-alternate = Alternar
opener-loser = Quem perde
takeback-label = Desfazer
takeback-timed = Com limite <small>2,5 segundos</small>
takeback-untimed = Sem pressa <small>até a próxima jogada</small>
badges-heading = As suas medalhas
beaten-in = Você já venceu no { variant }:
held-hard = Três empates com o Mestre
own-games = Os seus jogos
games-due = Os seus jogos. Esperando a sua jogada: { $count }
games-waiting = Em espera
games-finished = Encerrados
games-none = Ainda não há jogos neste navegador.
just-now = agora mesmo
minutes-ago = { $count ->
    [one] há { $count } minuto
   *[other] há { $count } minutos
}
hours-ago = { $count ->
    [one] há { $count } hora
   *[other] há { $count } horas
}
days-ago = { $count ->
    [one] há { $count } dia
   *[other] há { $count } dias
}
record-heading = Rodadas contra o computador
record-won = Vitórias
record-lost = Derrotas
listed-your-move = Sua vez
listed-waiting = Esperando alguém
forget-label = Remover desta lista a partida { versus }
forget-effect = A partida continua no link dela, mas sai desta lista.
forget-confirm = Remover
lobby-promise = Sem contas, anúncios nem relógios.

code-label = Entre com um código ou link
code-example = K7MQ-4XWD-2HNP
code-submit = Entrar
find-heading = Entrar para jogar
find-help = O código de um torneio tem 6 caracteres, entre letras e números, e o de uma sala tem 12. Você também pode colar o link inteiro.


## A private link

resume-title = Continuar aqui
resume-preview-title = Um link privado de jogo da velha
resume-preview = Abra no aparelho em que você quer jogar.
resume-heading = Continuar neste aparelho?
resume-one-seat = O lugar de { $name } na partida { versus } passa para este aparelho.
resume-both-seats = Os dois lugares da partida { versus } passam para este aparelho.
resume-effect = No aparelho anterior só será possível assistir, e este link deixa de funcionar.
resume-own = Este lugar já está neste aparelho. Abra o link no outro.
resume-opponents = Este é o link privado de { $name }, e você ocupa o outro lugar. Você ficaria com os dois, e { $name } só poderia assistir.
resume-confirm = Continuar aqui
resume-decline = Só assistir
resume-cancel = Deixar como está


## A room: title and preview

title-invited = Convite para você
title-your-turn = Sua vez
title-turn-of = { $name } joga agora
title-round-over = Fim da rodada
title-match-over = Fim da partida
invitation-preview-title = { $name } convida você para o jogo da velha
invitation-preview-unnamed = Alguém convida você para o jogo da velha
invitation-preview = { settings }. Abra o link e toque em “{ join }”. Não precisa de conta.
turn-preview-title = Agora quem joga é { $name }
turn-preview = Jogo da velha, { versus }. Abra o link para continuar.
match-preview-title = Jogo da velha: { versus }
match-preview = { settings }. Abra o link para assistir. Não precisa de conta.


## A room: above the board

score-label = , { $mark }, pontuação
tag-you = você
tag-away = ausente
tag-open = livre
level-tag = { $level ->
    [easy] fácil
   *[medium] médio
    [tough] difícil
    [hard] mestre
}
step-tag = nível { $number }
round-number = Rodada { $number }
draw-count = { $count ->
    [0] { $count } empates
    [one] { $count } empate
   *[other] { $count } empates
}

your-turn = Sua vez<spoken>, com { $mark }</spoken>
turn-of = { $name } joga agora<spoken>, com { $mark }</spoken>
you-win = Você venceu!
wins = { $name } venceu!
you-win-match = Você venceu a partida!
wins-match = { $name } leva a partida!
a-draw = Empate
stalemate = Impasse

you-miscounted = A sua linha precisava da peça que sumiu.
miscounted = { $name } contava com a peça que sumiu.
hint-unseated = Você não tem mais lugar aqui.
hint-invited = Você tem um convite. Entre abaixo.
hint-tap-to-join = Toque em uma casa para entrar e jogar.
hint-freed = Era o lugar de { $name }. Entre abaixo.
hint-predecessor = O lugar e os pontos de { $name } são seus.
hint-watching = Você está assistindo.
hint-waiting = Falta uma pessoa. Convide alguém abaixo.
hint-guest-gone = { $name } não joga mais. Convide alguém.
hint-ring = A peça com anel some nesta jogada.
hint-helper-win = O ajudante achou uma casa para vencer.
hint-helper-block = O ajudante diz: bloqueie essa casa.
hint-helper-board = O ajudante diz: conquiste esse tabuleiro.
hint-helper-danger = Cuidado: com uma casa marcada, você perde.
hint-away = A outra pessoa está sem conexão.
resigned = { $name } desistiu.
settings = Até { target-points }, modo { variant }

tap-occupied = Escolha uma casa vazia.
tap-round-over = A rodada já acabou.
tap-astray = Outra coisa aconteceu antes.
wait-for-turn = Espere a sua vez.
ringed = Ainda ocupada: some quando você jogar.
wait-for-computer = Espere o computador jogar.

mute = Silenciar
undo = Desfazer
resign = Desistir
resign-effect = Você perde esta rodada.
resign-effect-one-phone = Quem está na vez perde esta rodada.
resign-confirm = Sim, desistir
take-back = Desfazer <small>pergunte antes se pode</small>


## A room: a player's own card

card-action = . Escolha uma peça ou mude o nome
piece-heading = Escolha uma peça
piece = { $piece ->
   *[cat] Gato
    [dog] Cachorro
    [rabbit] Coelho
    [fox] Raposa
    [owl] Coruja
    [frog] Sapo
    [otter] Lontra
    [fish] Peixe
    [star] Estrela
    [heart] Coração
    [moon] Lua
    [sun] Sol
}
piece-none = X e O
helper = Ajudante
helper-help = Aponta uma casa que dá a vitória ou que precisa ser bloqueada. Todo mundo vê, e uma partida com ajudante não vale medalha.
helper-is-on = , ajudante ligado
done = Pronto


## A room: read aloud

say-round = Rodada { $number }, modo { variant }.
say-taken-back = Jogada desfeita.
say-played = { $name } marcou { $mark } { on-square }.
say-vanished = Sumiu a peça { $mark } que estava { on-square }.
say-your-turn = Sua vez, com { $mark }.
say-turn-of = { $name } joga agora, com { $mark }.
say-doomed = A peça { $mark } que está { on-square } é a próxima a sumir.
say-round-won = { $name } venceu a rodada com a { line }.
say-match-won = { $name } venceu a partida com a { line }.
say-draw = Empate.
say-stalemate = Impasse: 60 jogadas e nenhuma linha.
say-score = { $first } { $first-score }, { $second } { $second-score }.
say-unseated = Você não tem mais lugar.
say-seat-open = O segundo lugar está livre.
say-guest-gone = { $name } não está mais na partida.
say-one-device = As duas pessoas jogam neste aparelho.
say-here = { $name } está aqui.
say-away = { $name } está sem conexão.


## A room: results

verdict-won = { $name } venceu
verdict-drawn = empate
verdict-stalemate = impasse
round-result = Rodada { $number }: { $verdict }
round-link = Rodada { $number }<spoken>: { $verdict }</spoken>
last-round = <small>Rodada anterior:</small> { $verdict }
last-match = <small>Partida anterior:</small> { $verdict }
ended-in-line = Três em linha na jogada { $number }.
ended-full = Tabuleiro cheio e nenhuma linha.
ended-long = 60 jogadas, então é empate.
takebacks-used = { $count ->
    [0] { $count } jogadas desfeitas.
    [one] { $count } jogada desfeita.
   *[other] { $count } jogadas desfeitas.
}
review = Rever
next-round = Próxima rodada
next-round-in = { $variant ->
   *[classic] Voltar ao clássico
    [vanish] Tentar o modo sumiço
    [ultimate] Tentar o modo Super
}
rematch = Revanche
next-level = Agora tente o { level-choice }
next-step = Agora tente o nível { $number }
classic-mastered = Três empates com o Mestre valem uma medalha! No clássico, isso é o máximo que se consegue. No sumiço, dá para vencer.
find-better-move = Achar uma jogada melhor
find-the-finish = Jogar o final vencedor
rematch-in = Mudar para o modo { variant }
total-score = Pontos
total-slips = Descuidos
total-takebacks = Jogadas desfeitas
total-draws = Empates
review-a-round = Rever uma rodada
matches-won = <small>Partidas vencidas</small> { $first }: { $first-score }, { $second }: { $second-score }
result-shared = Jogo da velha: { $first }: { $first-score }, { $second }: { $second-score }. Veja como foi a rodada:


## A room: seats and sharing

invites-you = { $name } convida você para jogar
join-again = Você não tem mais lugar. Quer entrar de novo?
your-name = Seu nome
known-names = Nomes recentes
are-you = Você é { $name }?
yes = Sim
name-if-not = Se não, seu nome
join = Entrar
unseated-heading = Você não tem mais lugar
unseated-host = O seu lugar passou para outro aparelho. Para trazê-lo de volta, use “{ private-heading }” lá.
unseated-guest = O seu lugar foi liberado ou passou para outro aparelho. Você ainda pode assistir.
watching-heading = Você está assistindo
are-you-host = Se você é { $name }, abra este link no navegador em que começou.
are-you-player = Se um desses lugares é seu, abra este link no navegador em que você começou, ou abra aqui o seu link privado.
watching-one-phone = Esta partida é em um só celular. Para você entrar, peça que { $name } toque em “{ play-on-two }” no menu.
watching-full = Os dois lugares estão ocupados, por { $first } e { $second }.
watching-computer = { $name } está jogando contra o computador.
start-own-game = Começar a sua própria partida

ask-name = Quem convida? Escreva o seu nome.
skip = Pular
invite-heading = Convide alguém
share-heading = Compartilhar esta sala
show-qr = Código QR
qr-code = Código QR do link da sala
share = Compartilhar
copy = Copiar
copy-link = Copiar link
copied = Copiado
room-code = Código da sala
link-is-local = Este link só funciona neste computador. Para convidar alguém que vai jogar no celular, abra o jogo no endereço de rede deste computador, como 192.168.1.7, em vez de localhost.
play-on-one = Jogar só neste aparelho
is-it-still = Ainda é { $name } quem vai jogar?
someone-else = Não, outra pessoa
play-on-two = Jogar em dois aparelhos
play-on-two-effect = O lugar de { $name } fica livre, e você recebe um link para enviar. O placar não muda.
play-on-two-confirm = Sim, liberar o lugar
menu = Menu
face-to-face = Frente a frente
face-to-face-help = Para um aparelho deitado na mesa, entre vocês. O lado oposto fica virado para a segunda pessoa.
rename = Salvar
nudge = Chamar { $name } para jogar
nudge-text = Sua vez no jogo da velha, { $name }!
nudge-result = Contar o resultado a { $name }
nudge-result-text = A nossa rodada de jogo da velha acabou, { $name }!
go-to-next-game = Próximo jogo
reopen-heading = Liberar o segundo lugar
reopen-effect = { $name } perde o lugar. Depois, convide quem quiser ou jogue só neste aparelho.
reopen-confirm = Sim, liberar o lugar
leave-heading = Sair desta partida
leave-effect = O placar não muda, e qualquer pessoa com o link pode ocupar o seu lugar.
leave-confirm = Sim, sair
private-heading = Passar para outro aparelho
private-help = Abra este link privado lá, ou cole-o na página inicial do app instalado. Quem tiver o link pode ocupar o seu lugar.
private-is-local = No outro aparelho, troque localhost pelo endereço de rede deste computador.
copy-private-link = Copiar link privado

cookies-notice = Cookies bloqueados? Veja abaixo.
cookies-heading = Parece que os cookies estão bloqueados
cookies-help = O jogo reconhece o seu lugar por um cookie, e este navegador não devolveu nenhum. Permita cookies neste site ou use outro navegador. Até lá, você só pode assistir.
follow-again = Voltar a acompanhar a partida
pause-updates = Pausar a atualização automática

kept = Esta sala fica guardada por { $time } após a última mudança.
kept-in-memory = Esta sala fica guardada por { $time } após a última mudança, ou até o servidor reiniciar.
days = { $count ->
    [0] { $count } dias
    [one] { $count } dia
   *[other] { $count } dias
}
hours = { $count ->
    [0] { $count } horas
    [one] { $count } hora
   *[other] { $count } horas
}
minutes = { $count ->
    [0] { $count } minutos
    [one] { $count } minuto
   *[other] { $count } minutos
}
seconds = { $count ->
    [0] { $count } segundos
    [one] { $count } segundo
   *[other] { $count } segundos
}


## A room: its script

reconnecting = Reconectando…
connected = A conexão voltou.
no-answer = Ainda sem resposta. Tentando de novo…
taps-wait = Espere: o último toque ainda está sem resposta.
not-delivered = Não foi possível enviar. Tente de novo.
taps-dropped = Os toques seguintes não valeram.
link-copied = Link copiado.
signed-out = A sessão caiu? Toque para recarregar.


## With no connection

ready-offline = Já dá para jogar sem conexão
lobby-offline = Sem conexão. Dá para jogar neste aparelho.
lobby-online = A conexão voltou.
opponent-link-offline = Alguém <small>só com conexão</small>
listed-on-device = { $caption } · neste aparelho
forget-effect-on-device = A partida só existe neste aparelho, então será apagada.
hint-on-device = Neste aparelho: até { target-points }, { variant }
kept-on-device = Esta partida fica guardada só neste aparelho, então não pode ser compartilhada.
playing-offline = Jogando sem conexão
kept-apart = O servidor não conseguiu retomar a partida, então ela agora fica só neste aparelho.
unreachable-heading = Sem conexão
unreachable = O servidor do jogo não responde. Quando responder, esta página continua sozinha.
needs-connection = Para jogar com alguém em outro aparelho, é preciso ter conexão.
not-on-device-heading = Não está neste aparelho
not-on-device = As partidas sem conexão ficam no aparelho em que foram jogadas. Se foi neste, recarregue a página, a não ser que a partida tenha sido removida.
cannot-keep = Este aparelho não consegue guardar partidas: o armazenamento está cheio, desativado ou ilegível.
crashed = O jogo teve uma falha interna, então nada mudou. Tente de novo.


## Puzzles

puzzles = Desafios
puzzles-preview = Desafios de jogo da velha: um por dia, e treino à vontade
daily-heading = O desafio de hoje
daily-ultimate = { daily-heading }: { rules-ultimate-heading }
daily-solved = Resolvido. Amanhã tem outro.
daily-play = Abrir o desafio de hoje
daily-help = O de segunda-feira é o mais fácil, e o de domingo, o mais difícil.
weekday = { $weekday ->
   *[0] Seg
    [1] Ter
    [2] Qua
    [3] Qui
    [4] Sex
    [5] Sáb
    [6] Dom
}
today = Hoje
calendar-date = { $day } de { $month ->
   *[1] janeiro
    [2] fevereiro
    [3] março
    [4] abril
    [5] maio
    [6] junho
    [7] julho
    [8] agosto
    [9] setembro
    [10] outubro
    [11] novembro
    [12] dezembro
} de { $year }
day-solved = { $caption }<spoken>, resolvido</spoken>
day-helped = { $caption }<spoken>, resolvido com ajuda</spoken>
count-clean = { $count ->
    [one] <b>{ $count }</b> resolvido sem ajuda
    [0] <b>{ $count }</b> resolvidos sem ajuda
   *[other] <b>{ $count }</b> resolvidos sem ajuda
}
count-helped = { $count ->
    [one] <b>{ $count }</b> resolvido com ajuda
    [0] <b>{ $count }</b> resolvidos com ajuda
   *[other] <b>{ $count }</b> resolvidos com ajuda
}
practice-heading = Treino
practice-help = O botão destacado mostra o seu nível. Ele sobe quando você resolve um desafio sem ajuda e desce quando você erra.
practice-variant = { variant-summary }: vença em…
practice-length = <spoken>{ variant-summary }: vença em </spoken>{ $count }
mistakes-heading = Os seus erros
mistakes-help = Depois de uma rodada que você perdeu ou podia ter vencido, toque em “{ find-better-move }”. Este aparelho guarda os últimos 20 erros até você resolvê-los. No { rules-ultimate-heading }, toque em “{ try-again }” ao rever a rodada. Desses, ele guarda cinco.
clear-mistakes = Apagar estes erros
clear-mistakes-effect = Eles saem desta lista para sempre.
progress-heading = O que este aparelho lembra
progress-kept = Um cookie guarda os desafios que você resolveu, os seus níveis de treino, os erros ainda não resolvidos e as suas medalhas. O servidor não guarda nada disso. O mesmo cookie conta as suas rodadas contra o computador.
clear-confirm = Apagar tudo

puzzle-heading = Desafio <small>{ variant }</small>
puzzle-of-day = Desafio do dia <small>{ $date }, { variant }</small>
puzzle-of-your-own = Momento decisivo <small>{ variant }</small>
all-puzzles = Ver desafios
challenge-win = Você consegue vencer em { $count } com { $mark }?
challenge-draw = Você consegue segurar o empate com { $mark }?
puzzle-preview = Um desafio de jogo da velha no modo { variant }. Abra o link e faça a sua jogada.
goal-win = Vença em { $count } com { $mark }
goal-draw = Segure o empate com { $mark }
goal-better = { $mark }: ache uma boa jogada
puzzle-solved = Resolvido!
puzzle-told = Essa é a solução
puzzle-wrong = Não é essa
puzzle-help = “Vença em 3” é a sua jogada, a resposta e a sua jogada vencedora. Só vale a vitória mais rápida.

puzzle-counting = O número conta as suas jogadas e as do outro lado.
puzzle-one-move = Ache uma jogada que não perca.
puzzle-ages = Os pontinhos sob cada peça são os turnos que lhe restam no tabuleiro.
puzzle-reply = Isso! A resposta do { $mark } foi { on-square }.
puzzle-answer = A solução está { on-square }. Jogue ali.
solved-win = Essa é a vitória mais rápida.
solved-draw = Essa jogada segura o empate.
told-not-counted = Como a solução foi mostrada, não conta como resolvido.
solved-already = Você já resolveu este. Jogue de novo, se quiser.
wrong-but-wins = { $count ->
    [0] Essa também vence, mas leva { $count } jogadas. Há um caminho mais rápido.
    [one] Essa também vence, mas leva { $count } jogada. Há um caminho mais rápido.
   *[other] Essa também vence, mas leva { $count } jogadas. Há um caminho mais rápido.
}
wrong-miscounted = Sua peça com anel sumiu da linha, e o { $mark } responde { on-square }.
wrong-loses-now = Aí o { $mark } responde { on-square } e vence.
wrong-loses = Aí o { $mark } responde { on-square } e já pode forçar a vitória.
wrong-draws = Aí o { $mark } responde { on-square } e segura o empate.
idea-finish = Dá para fazer uma linha nesta jogada.
idea-block = O outro lado está para fazer uma linha. Primeiro, impeça isso.
idea-defend = Não deixe ao outro lado nenhuma forma de forçar a vitória.
idea-fork = Crie duas ameaças ao mesmo tempo.
idea-unstoppable = Prepare uma linha sem defesa. Uma peça que vai sumir não bloqueia nada.
idea-force = Crie uma ameaça que deixe uma única resposta.
idea-quiet = A jogada ainda não ameaça. Imagine o tabuleiro sem as peças mais antigas.
puzzle-any-good = Vale qualquer jogada quase tão boa quanto a melhor.
solved-better = Essa é uma boa jogada.
wrong-weaker = Há uma jogada mais forte.
puzzle-reply-in = Isso! Resposta do { $mark }: { place }.
puzzle-answer-in = Jogue na lâmpada: { place }.
wrong-loses-in = O { $mark } responde e vence: { place }.
wrong-escapes = Assim o { $mark } resiste demais: { place }.
idea-board = Procure no { board-name }.
idea-capture = A jogada conquista um tabuleiro pequeno.
idea-sending = A jogada não conquista tabuleiro. Para onde cada casa manda o outro lado?

show-hint = Dica
show-answer = Ver a solução
try-again = Tentar de novo
next-puzzle = Próximo desafio
share-puzzle = Compartilhar este desafio
mistake-kept = Ele fica neste aparelho, <a>com os seus desafios</a>, até você resolvê-lo.
boast-heading = Conte para alguém
boast = Resolvi sem ajuda o desafio de jogo da velha do dia { $date }: vitória em { $count }. Você consegue?
boast-helped = Resolvi com um pouco de ajuda o desafio de jogo da velha do dia { $date }: vitória em { $count }. Você consegue sem ajuda?
boast-date-ultimate = { $date } ({ rules-ultimate-heading })


## The review

review-title = Revisão, jogada { $number }
review-preview-title = Revisão de uma rodada de jogo da velha
review-preview = Acompanhe passo a passo e veja quanto valia cada casa.
review-heading = Revisão <small>{ variant }, jogada { $number } de { $total }</small>
mark-wins = <spoken>{ $mark } </spoken>venceu
mark-to-move = <spoken>{ $mark } </spoken>joga agora
side = <spoken>{ $mark }: </spoken>{ $name }
round-damaged = Parte deste link está danificada, então não dá para mostrar o resto da rodada. Peça o link de novo.
slip-by = { $slip ->
   *[missed-win] Descuido: { $name } podia ter vencido { on-square }.
    [allowed-win] Descuido: { $name } precisava bloquear { on-square }.
}
turning-here = A última jogada foi o momento decisivo.
outlook-win = { $name } pode forçar a vitória em { $count }.
outlook-loss = Se ninguém errar, { $name } perde em { $count }.
outlook-draw = Se ninguém errar, dá empate.
outlook-over = Volte para ver o que mais era possível.
stepper = Ver a rodada passo a passo
step-start = Início
step-back = Voltar uma jogada
step-forward = Avançar uma jogada
step-end = Fim
what-if = E se…?
back-to-round = Voltar à rodada

play-on-heading = Continue a partir daqui
play-on-help = Assuma o { $mark } contra o computador. Escolha o nível dele:

turning-heading = O momento decisivo
turning-win-to-loss = Na jogada { $number }, { $name } marcou { on-square } e entregou a vitória para { $other }.
turning-win-to-draw = Na jogada { $number }, { $name } marcou { on-square } e deixou escapar uma vitória certa.
turning-draw-to-loss = Na jogada { $number }, { $name } marcou { on-square }, e a partir daí { $other } podia forçar a vitória.
better-won-for = Jogando { on-square }, { $name } teria vencido.
better-won = Jogando { on-square }, teria vencido.
better-drew = Jogar { on-square } teria segurado o empate.
turning-show = Ver esse momento
no-turning-heading = Sem momento decisivo
no-turning-won = Ninguém entregou um empate nem uma vitória. O X podia forçar este final desde a primeira jogada.
no-turning-drawn = Ninguém entregou um empate nem uma vitória. Os dois lados jogaram bem!
no-turning-given = Desde a posição em que o jogo começou, ninguém entregou um empate nem uma vitória.
no-turning-yet-heading = Ainda sem momento decisivo
no-turning-yet = Ninguém entregou nada. Toque em uma casa para testá-la.

moves-heading = As jogadas
listed-move = <spoken>{ $mark }, </spoken>{ square }
listed-turning-point = momento decisivo
listed-slip-tag = descuido
listed-slip = { $slip ->
   *[missed-win] Descuido: podia ter vencido { on-square }
    [allowed-win] Descuido: precisava bloquear { on-square }
}
share-position = Compartilhar esta posição
share-position-help = Este link nunca expira e não leva a nenhuma sala.
review-help = Cada casa vazia diz como a rodada termina para quem tem a vez, se jogar ali e depois ninguém errar. “Vitória em 3” conta as jogadas dos dois lados.


## Refusals

refused-spent-token = Esse link privado não funciona mais.
refused-not-seated = Você não tem lugar nesta sala.
refused-stale = O jogo já tinha mudado. Olhe de novo.
refused-round-over = Esta rodada já acabou.
refused-not-your-turn = Ainda não é a sua vez.
refused-occupied = Essa casa está ocupada.
refused-too-late = Tarde demais para desfazer essa jogada.
refused-nothing-to-undo = Você não tem jogada para desfazer.
refused-round-not-over = Esta rodada ainda não acabou.
refused-match-over = A partida acabou. Comece uma revanche.
refused-match-not-over = A partida ainda não acabou.
refused-room-full = Não há lugar livre. Você pode assistir.
refused-computer-seat = O computador não cede o lugar.
refused-piece-taken = A outra pessoa já tem essa peça.
refused-two-devices = Não há ajudante em dois aparelhos.


## Problems

cross-site-heading = Não veio daqui
cross-site = Esse formulário veio de outro site, então foi ignorado.
too-large-heading = Dados demais
too-large = Isso é mais do que cabe em um formulário deste site.
too-slow-heading = Demorou demais
too-slow = O formulário demorou demais para chegar. Tente de novo.
rate-limited-heading = Mais devagar
rate-limited = Muita coisa ao mesmo tempo. Tente de novo daqui a pouco.
no-room-heading = Essa sala não existe
no-room = Não há nenhuma sala com esse código. Ele pode estar errado, ou a sala pode ter expirado.
incomplete-heading = Falta uma parte
incomplete = Esse link ou código está incompleto. Copie-o inteiro ou peça-o de novo.
no-page-heading = Nada por aqui
no-page = Não há nenhuma página neste endereço.
wrong-method = Este endereço não aceita esse tipo de pedido.
already-resumed-heading = Você já tem lugar
already-resumed = Esse link privado já foi usado, e este aparelho já tem um lugar.
no-cookie-heading = Os cookies estão bloqueados
no-cookie = Para ter um lugar é preciso um cookie, e este navegador não enviou nenhum. Permita cookies aqui ou use outro navegador.

unavailable-heading = Desculpe, agora não dá
busy = O servidor está muito ocupado. Tente de novo daqui a pouco.
full = O servidor não tem espaço para outra sala. Tente mais tarde.
cannot-save = O servidor não consegue salvar agora, então nada mudou.
save-uncertain = O servidor não conseguiu confirmar se isso foi salvo. Confira a partida antes de tentar de novo.
cannot-load = O servidor não conseguiu ler esta sala. Tente mais tarde.

failed-heading = Não deu certo
cut-off = O formulário não chegou inteiro.
link-too-long = O link desta sala é longo demais para um código QR.
damaged-link-heading = Este link está danificado
damaged-link = Uma parte dele está faltando ou foi alterada. Peça o link de novo ou escolha outro desafio.
bad-move = { $reason ->
   *[occupied] A jogada { $number } ({ $written }) não é válida: essa casa está ocupada.
    [round-over] A jogada { $number } ({ $written }) não é válida: a rodada já acabou.
    [not-a-square] A jogada { $number } ({ $written }) não é válida: as casas vão de 1 a 9.
}
bad-try = { $reason ->
   *[occupied] A tentativa { $number } ({ $written }) não é válida: essa casa está ocupada.
    [round-over] A tentativa { $number } ({ $written }) não é válida: o desafio já acabou.
    [not-a-square] A tentativa { $number } ({ $written }) não é válida: as casas vão de 1 a 9.
}
no-puzzle-heading = Aqui não há desafio
no-puzzle-finished = Essa rodada já acabou, então não há jogada para achar.
no-puzzle-lost = Essa posição está perdida para quem tem a vez, então não há jogada boa para achar.
no-puzzle-unproved = Não foi possível comprovar uma vitória forçada e curta nessa posição, então ela não é um desafio.
no-such-length = Nos desafios do modo { variant }, o campo “in” deve ser um número ímpar de { $number } a { $total }.
name-too-long = { $count ->
    [0] Um nome pode ter no máximo { $count } caracteres.
    [one] Um nome pode ter no máximo { $count } caractere.
   *[other] Um nome pode ter no máximo { $count } caracteres.
}
code-missing = É preciso o código ou o link de uma sala.
field-not-form = O campo “{ $field }” deve ser enviado como { $choices }.
field-repeated = O campo “{ $field }” foi enviado duas vezes, com valores diferentes.
field-not-listed = O campo “{ $field }” deve ter um destes valores: { $choices }.
field-not-number = O campo “{ $field }” deve ser um número inteiro.
field-not-date = O campo “{ $field }” deve ser uma data como 2026-12-25.
field-not-square = O campo “{ $field }” deve ser um número de 1 a 9.
field-missing = Falta o campo “{ $field }”.
field-needs-computer = O campo “{ $field }” só serve para uma partida contra o computador.
field-finished = O campo “{ $field }” contém uma rodada encerrada, que não pode ser continuada.
field-illegal = O campo “{ $field }” contém uma jogada que não pode ser feita ali.


## Super

board-name = { $board ->
    [top-left] tabuleiro de cima à esquerda
    [top-middle] tabuleiro de cima no meio
    [top-right] tabuleiro de cima à direita
    [middle-left] tabuleiro do meio à esquerda
   *[centre] tabuleiro do centro
    [middle-right] tabuleiro do meio à direita
    [bottom-left] tabuleiro de baixo à esquerda
    [bottom-middle] tabuleiro de baixo no meio
    [bottom-right] tabuleiro de baixo à direita
}
place = { board-name }, { square }

board-playable = { board-name }, jogue aqui
board-won = { board-name }, conquistado pelo { $mark }
board-drawn = { board-name }, empatado
square-frees = { square-empty }, deixa o outro lado escolher o tabuleiro

ultimate-length = Uma rodada do Super leva uns dez minutos, então experimente jogar até 1 ponto.
hint-opening = A sua casa define o próximo tabuleiro.
hint-sending = Cada casa leva ao tabuleiro equivalente.
hint-sent = Agora, no { board-name }.
hint-anywhere = Agora, em qualquer tabuleiro aberto.
refused-wrong-board = Agora não vale jogar nesse tabuleiro.

say-played-in = { $name } marcou { $mark }: { place }.
say-board-won = O { $mark } conquistou o { board-name }.
say-board-drawn = O { board-name } ficou empatado.
ended-closed = Todos os tabuleiros fechados e nenhuma linha.

rules-ultimate-heading = Super
rules-ultimate = Nove tabuleiros pequenos formam um grande. Com três peças em linha, você conquista um tabuleiro pequeno, e com três tabuleiros pequenos em linha, vence a rodada. O X começa onde quiser. Depois, a casa em que você joga indica o tabuleiro em que o outro lado tem de jogar.
rules-ultimate-sent = O X jogou em uma casa de cima à direita, então o O tem de jogar no tabuleiro de cima à direita.
rules-ultimate-closed = Um tabuleiro fecha quando é conquistado ou fica cheio. Quem cai em um tabuleiro fechado pode jogar em qualquer um que esteja aberto. Um tabuleiro cheio e sem linha não conta para ninguém. Se todos os tabuleiros fecharem sem formar uma linha, a rodada termina em empate, não importa quem tenha mais tabuleiros.
rules-ultimate-free = A última jogada leva a um tabuleiro já conquistado, então a próxima pode ser em qualquer tabuleiro aberto.
rules-ultimate-won = Três tabuleiros em linha vencem a rodada.
rules-ultimate-keyboard = Com o teclado, digite o número da casa. Quando puder escolher o tabuleiro, digite primeiro o número dele. Esc cancela o tabuleiro escolhido.
rules-ultimate-computer = Ninguém descobriu ainda como jogar o super jogo da velha com perfeição, então nele o computador pode errar. Ele tem dez níveis. Os mais baixos olham só uma ou duas jogadas à frente e avaliam mal o que veem. Cada nível seguinte olha mais longe, e o nível 10 é muito difícil de vencer.

lesson-sending = Cada jogada faz duas coisas: ocupa uma casa e define o tabuleiro do outro lado. Muitas vezes, a segunda importa mais. Nestas posições, todas as suas casas, menos uma, mandam o outro lado para onde ele vence a rodada.
task-sending = Só uma casa não perde na hora. Encontre-a.
lesson-sending-title = Sua casa escolhe o próximo tabuleiro
lesson-poison-title = Veja aonde a sua jogada leva
lesson-poison = Olhe o tabuleiro que a sua casa indica. Se o outro lado tiver duas peças em linha ali, ele pode conquistá-lo na hora, então costuma ser melhor escolher outra casa. Até uma casa que lhe dá um tabuleiro pode ser uma armadilha assim.
task-poison = Ache a melhor casa que não dá um tabuleiro ao outro lado.
lesson-free-title = Deixar escolher é dar um presente
lesson-free = Se a sua casa levar a um tabuleiro fechado, o outro lado pode jogar onde quiser. Só dê esse presente se ganhar algo em troca.
task-free = Ache a melhor casa que não deixa o outro lado escolher o tabuleiro.
lesson-lines-title = Nem todo tabuleiro vale o mesmo
lesson-lines = Pelo tabuleiro do centro passam quatro linhas; pelo de um canto, três; e pelo de uma lateral, duas. Lute pelos tabuleiros que estão em linha com os seus e abra mão dos outros.
task-lines = Conquiste o tabuleiro que mais ajuda a formar uma linha.
lesson-sacrifice-title = Entregue um tabuleiro
lesson-sacrifice = Às vezes, a melhor casa deixa o outro lado conquistar um tabuleiro. Pense se esse tabuleiro o ajuda a fazer uma linha, e para onde a casa que o conquista manda você.
task-sacrifice = Ache o tabuleiro que você pode entregar.
lesson-counting-title = Calcule o final
lesson-counting = Quando restam poucas casas, pare de adivinhar. Ache o tabuleiro que lhe daria a rodada. Depois, procure uma casa após a qual toda resposta mande você para lá ou deixe você escolher.
lesson-heading = Lição { $number }: { $title }
puzzle-of-lesson = Lição { $number } <small>{ $title }</small>
all-lessons = Todas as lições
learning-heading = Aprenda: { rules-ultimate-heading }
lessons-done = Lições feitas: { $number } de { $total }

percent = { $percent }%
outlook-estimate = Chances estimadas: X { $crosses }, O { $noughts }.
outlook-proved = { $outcome ->
   *[win] Comprovado: { $name } pode forçar a vitória.
    [draw] Comprovado: se ninguém errar, { $name } empata com o outro lado.
    [loss] Comprovado: se ninguém errar, { $name } perde.
}
worth-estimate = { square }: cerca de { percent } para { $mark }
worth-proved = { $outcome ->
   *[win] { square }: vitória comprovada para { $mark }
    [draw] { square }: empate comprovado para { $mark }
    [loss] { square }: derrota comprovada para { $mark }
}
slip-in-board = { $slip ->
   *[missed-win] Descuido: { $name } podia vencer ({ place }).
    [allowed-win] Descuido: { $name } podia se salvar ({ place }).
}
chances-graph = Um gráfico das chances de cada lado depois de cada jogada, com um ponto em cada jogada que custou caro.
costliest-heading = As jogadas que custaram mais caro para { $name }
costly-move = Jogada { $number }: { place }
costly-better = A lâmpada mostra uma jogada melhor ({ place }).
costly-reply = Ver a melhor resposta
costly-instead = Ver uma jogada melhor
why-gave-board = Essa jogada deixava o { $mark } conquistar logo o { board-name }.
why-gave-choice = Essa jogada deixou o { $mark } escolher o tabuleiro.
why-missed-board = Essa jogada deixou de conquistar o { board-name }.
why-missed-block = Essa jogada não bloqueou a linha do { $mark } no { board-name }.
why-missed-win = Essa jogada deixou escapar uma vitória certa.
why-allowed-win = Depois dessa jogada, o { $mark } podia forçar a vitória.
why-weaker = Havia uma jogada mais forte.
none-costly = Nenhuma jogada custou caro.
chances-help = O sinal de certo marca as melhores casas, e o ponto, as que são quase tão boas. “?” é pior, e “??” é bem pior. Toque em uma casa para testá-la.
chances-stepping = Toque no gráfico para ir a uma jogada. Em “{ what-if }”, avançar joga a melhor casa.

bad-move-board = A jogada { $number } ({ $written }) não é válida: ela está no tabuleiro errado.
bad-move-pair = A jogada { $number } ({ $written }) não é válida: cada jogada tem dois dígitos de 1 a 9.
field-not-place = O campo “{ $field }” deve ter dois dígitos de 1 a 9: primeiro o tabuleiro, depois a casa.


## Tournaments

tournament = Torneio
tournament-invitation = Organize um torneio <small>na escola, na festa ou no trabalho</small>
tournament-new-heading = Organize um torneio
tournament-new-lead = Mostre um código em uma tela. Cada pessoa entra pelo próprio aparelho, e os pares são refeitos depois de cada jogo.
names-label = Nomes
names-typed = Escritos <small>por cada pessoa</small>
names-generated = Inventados <small>como Lontra 7</small>
minutes-label = Duração em minutos
minutes-help = Deixe em branco para terminar quando quiser.
tournament-create = Gerar o código
tournament-needs-connection = Um torneio precisa de conexão.
generated-name = { piece } { $number }
tournament-title = Torneio <small>modo { variant }</small>
tournament-preview-title = Entre em um torneio de jogo da velha
tournament-preview = Abra o link para jogar. Não precisa de conta.
tournament-listed = Voltar ao seu torneio
tournament-listed-over = Os resultados do seu torneio

door-address = Acesse
door-code = e digite
door-locked = A porta está fechada, então ninguém mais pode entrar.
tournament-qr = Código QR do link do torneio
player-count = { $count ->
    [0] { $count } participantes
    [one] { $count } participante
   *[other] { $count } participantes
}
more-players = e mais { $count }
nobody-yet = Ninguém entrou ainda.
time-left = Tempo restante
standings = Classificação
column-rank = Posição
column-name = Nome
column-points = Pontos
column-wins = Vitórias
column-draws = Empates
column-losses = Derrotas
scoring = A vitória vale 3 pontos, e o empate, 1.
points = { $count ->
    [0] { $count } pontos
    [one] { $count } ponto
   *[other] { $count } pontos
}
live-games = Jogos em andamento
watch-game = Assistir ao jogo { versus }
last-games = Os últimos jogos estão em andamento.
podium-heading = O pódio
no-games = Nenhum jogo chegou ao fim.
show-screen = Mostrar o telão

tournament-start = Começar
tournament-finish = Terminar
end-now = Encerrar agora
end-now-effect = Os jogos em andamento não vão contar para ninguém.
end-now-confirm = Sim, encerrar
lock-door = Fechar a porta
unlock-door = Abrir a porta
manage-players = Participantes
download-results = Baixar os resultados
run-again = Repetir o torneio
go-to-next = Ir para o novo torneio
back-to-tournament = Voltar ao torneio
player-name = Nome
remove-player = Remover
remove-player-effect = Se essa pessoa estiver jogando, o outro lado vence. Você pode deixá-la voltar depois.
removed-heading = Pessoas removidas
restore-player = Deixar voltar
join-as-player = Entrar para jogar
controls-heading = Passar o controle para outro aparelho
controls-help = Quem tiver este link privado pode assumir o controle, então não o mostre no projetor.
controls-reveal = Mostrar o link e o código QR
controls-question = Assumir o controle neste aparelho?
controls-effect = O aparelho anterior só poderá mostrar o torneio, e este link deixará de funcionar.
controls-confirm = Assumir o controle

tournament-join-heading = Entre no torneio
tournament-join-generated = Você vai receber um nome.
you-are = Você é { $name }
wait-start = Você entrou! A organização já vai começar o torneio.
wait-playing = A próxima vez é sua. Esperando um jogo acabar…
wait-fair = Esperando outra pessoa, para que todo mundo tenha sua vez…
wait-alone = Esperando outra pessoa ficar pronta…
wait-server = O servidor não consegue começar um jogo agora. Tentando de novo…
you-are-resting = Você está em pausa e fica fora dos próximos jogos.
you-were-slow = A outra pessoa pediu a vitória nesse jogo, então você está em pausa.
you-are-between = Vamos para mais um?
you-are-playing = Ir para o seu jogo
next-game = Próximo jogo
rest = Fazer uma pausa
your-place = Posição { $number } de { $total }, com { points }
see-results = Ver os resultados
your-games = Os seus jogos
game-won = Vitória contra { $name }
game-lost = Derrota para { $name }
game-drawn = Empate com { $name }
game-void = Jogo inacabado contra { $name }
tag-playing = jogando
tag-ready = na fila
tag-resting = em pausa

hint-tournament = Jogo de torneio, modo { variant }
hint-hurry = Jogue logo, ou pode perder este jogo.
hint-claimed = { $name } demorou demais para jogar.
hint-forfeit = A organização removeu { $name }.
hint-void = O torneio acabou no meio deste jogo.
no-result = Sem resultado
claim-heading = { $name } ainda não jogou
claim-help = Você pode continuar esperando ou pedir a vitória.
claim = Pedir a vitória

refused-tournament-game = Isso não vale em um jogo de torneio.
refused-too-early = Ainda é cedo para pedir a vitória.
refused-no-clock = Só dá para pedir a vitória em torneios.
refused-not-organiser = Só a organização pode fazer isso.
refused-not-player = Você não entrou neste torneio.
refused-no-player = Essa pessoa não está no torneio.
refused-tournament-full = Este torneio está lotado.
refused-tournament-over = Este torneio já acabou.
refused-tournament-not-over = Este torneio ainda não acabou.
refused-removed = A organização removeu você do torneio.
no-tournament-heading = Esse torneio não existe
no-tournament = Não há nenhum torneio neste link. O link pode estar errado, ou o torneio pode ter expirado.
no-pin = Não há nenhum torneio aberto com esse código. O código pode estar errado, a porta pode estar fechada ou o torneio pode ter acabado. Se for o código de uma sala, está incompleto.
field-not-in-range = O campo “{ $field }” deve ser um número inteiro de { $number } a { $total }.

## A tournament as a lesson

format-label = Formato
format-arena = Arena <small>um jogo atrás do outro</small>
format-all = Todos contra todos <small>ida e volta</small>
format-help = A arena é boa para uma festa ou uma turma grande. “Todos contra todos” mostra quem joga melhor em um grupo de até 24 pessoas ou bots.
games-left = { $count ->
    [0] Faltam { $count } jogos
    [one] Falta { $count } jogo
   *[other] Faltam { $count } jogos
}
wait-others = Você já jogou com todo mundo. Esperando as outras pessoas terminarem…
cross-table = Tabela de confrontos
cross-table-help = Cada fileira mostra os pontos de uma pessoa contra cada uma das outras: primeiro com X, depois com O.
rule-card = { $variant ->
   *[classic] Vence quem põe três em linha: na horizontal, na vertical ou na diagonal.
    [vanish] Você só fica com três peças. Quando joga a quarta, a mais antiga some.
    [ultimate] A casa em que você joga manda o outro lado para o tabuleiro equivalente.
}

pause = Pausar
unpause = Continuar
paused = A organização pausou todos os jogos.
organiser-controls = Controles da organização
finish-effect = Nenhum jogo novo vai começar, e não dá para desfazer isso. Os jogos em andamento ainda contam.
finish-confirm = Sim, terminar
merge-label = Esta é a mesma pessoa que
merge-effect = Ela continua no aparelho novo, com o nome e os pontos de antes.
merge = Juntar as duas inscrições
refused-has-played = Essa nova inscrição já tem um jogo.
add-computer = Incluir o computador como participante
add-computer-help = No “Todos contra todos”, ele enfrenta todo mundo. Na arena, joga com quem ficar sem par.
controls-qr = Código QR do link privado
delete-heading = Apagar este torneio
delete-effect = Os nomes e os jogos são apagados na hora, e não dá para desfazer isso. As edições anteriores ou posteriores são excluídas separadamente.
delete-confirm = Sim, apagar

not-you = Você não é { $name }?
not-you-effect = { $name } fica com todos os pontos e pode voltar a jogar neste aparelho.
back-as = Eu sou { $name }

no-points = Ninguém tem pontos na classificação.
discuss = Conversar sobre os jogos
game-count = { $count ->
    [0] { $count } jogos
    [one] { $count } jogo
   *[other] { $count } jogos
}
outcomes-heading = Quem venceu?
outcomes-help = Aqui só contam os jogos disputados até o fim.
mark-won = { $mark } venceu
perfect-classic = Se ninguém errar, todos os jogos terminam em empate.
perfect-vanish = Se ninguém errar, o X começa em uma lateral e sempre vence.
openings-heading = Resultados conforme a primeira jogada
openings-help = Cada casa mostra quantos jogos começaram nela e como terminaram.
opening-result = { $caption }: vitórias do X, { $first-score }; vitórias do O, { $second-score }; empates, { $count }.
opening-wins = <small>Sem erros:</small> X vence
opening-draws = <small>Sem erros:</small> empate
talking-heading = Jogos para comentar
talk-comeback = A maior virada
talk-mistake = A jogada perdedora mais comum <small>{ game-count }</small>
talk-missed = Uma vitória que escapou
talk-quickest = A vitória mais rápida
talk-longest = O jogo mais longo
all-games = Todos os jogos
later-games = Jogos seguintes
game-number = Jogo { $number }
where-to-go = Onde o { $mark } deve jogar?
column-game = Jogo
column-winner = Quem venceu
