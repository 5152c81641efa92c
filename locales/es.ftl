### Spanish, neutral between Spain and Latin America, with tú. Model-translated: no native speaker has checked it.
###
### Glossary: Classic = clásico, Vanish = fugaz, move = jugada, round = ronda, match = partida,
### take-back = deshacer (jugada deshecha), slip = despiste, draw = empate, stalemate = tablas, fork = doble amenaza,
### room = sala, seat = lugar, lobby = página de inicio, review = repaso, puzzle = reto, turning point = momento clave,
### square = casilla, edge = lateral, piece = ficha, ring = aro, opponent = rival, the computer = la máquina,
### Easy, Medium, Tough, Hard = Fácil, Medio, Difícil, Experto.
### Ultimate = Ultimate, open and closed board = tablero abierto and cerrado, chance = posibilidades, proved = demostrado.
### Helper = ayudante, piece that a player picks = ficha, badge = insignia, card = tarjeta.
### Tournament = torneo, game (one round in a tournament) = duelo, organiser = quien organiza,
### to claim the win = reclamar la victoria, resting = en pausa, place in the standings = puesto.


## The language picker

language-name = Español
language-label = Idioma
language-note = Esta traducción la hizo un modelo de IA. Se agradecen las correcciones.


## Shared words

site-name = Tres en raya
page-title = { $title } · { site-name }
site-preview = Clásico, fugaz o Ultimate, en un teléfono, en dos o contra la máquina. Sin cuentas, anuncios ni relojes.
app-description = Juega en un teléfono, en dos o contra la máquina.
guides = Guías
rules = Reglas
strategy = Estrategia
play = Jugar
start-new-game = Empezar otra partida
back-to-room = Volver a la sala

unnamed-player = Jugador { $number }
namesake = ({ $number })
computer = Máquina
player = { $name }
versus = { $first } contra { $second }

variant = { $variant ->
   *[classic] clásico
    [vanish] fugaz
    [ultimate] Ultimate
}

square = { $square ->
    [top-left] arriba a la izquierda
    [top-middle] arriba en el medio
    [top-right] arriba a la derecha
    [middle-left] en medio a la izquierda
   *[centre] centro
    [middle-right] en medio a la derecha
    [bottom-left] abajo a la izquierda
    [bottom-middle] abajo en el medio
    [bottom-right] abajo a la derecha
}

on-square = { $square ->
    [top-left] arriba a la izquierda
    [top-middle] arriba en el medio
    [top-right] arriba a la derecha
    [middle-left] en medio a la izquierda
   *[centre] en el centro
    [middle-right] en medio a la derecha
    [bottom-left] abajo a la izquierda
    [bottom-middle] abajo en el medio
    [bottom-right] abajo a la derecha
}

line = { $line ->
   *[top-row] fila de arriba
    [middle-row] fila del medio
    [bottom-row] fila de abajo
    [left-column] columna izquierda
    [middle-column] columna del medio
    [right-column] columna derecha
    [falling-diagonal] diagonal que baja desde la izquierda
    [rising-diagonal] diagonal que baja desde la derecha
}

move-count = { $count ->
    [one] { $count } jugada
   *[other] { $count } jugadas
}


## The board, read aloud

board = Tablero
diagram = Tablero.
diagram-empty = Vacío.
full-stop = .
square-empty = { square }, vacía
square-marked = { square-empty }, señalada
square-taken = { square }, { $mark }
square-doomed = { square-taken }, la próxima en desaparecer
square-ageing = { $count ->
    [one] { square-taken }, la más antigua
   *[other] { square-taken }, le quedan { $count } turnos
}
square-winning = { square-taken }, línea ganadora
worth-win = <spoken>{ $caption }: </spoken><b>Victoria</b> en { $count } <small>para { $mark }</small>
worth-draw = <spoken>{ $caption }: </spoken><b>Empate</b> <small>para { $mark }</small>
worth-loss = <spoken>{ $caption }: </spoken><b>Derrota</b> en { $count } <small>para { $mark }</small>


## The rules page

explore = Explorar<spoken> esta posición: { $caption }</spoken>
learn-to-win = Aprende a ganar
rules-preview = Las reglas del tres en raya: clásico, fugaz y Ultimate
rules-heading = Cómo se juega
rules-lead = Por turnos, cada persona marca una casilla. Si pones tres de tus fichas en línea, ganas la ronda.
rules-classic-heading = Clásico
rules-classic = Quien empieza juega con X, y su rival, con O. No puedes jugar en una casilla ocupada. Si se llenan las nueve casillas y no hay línea, la ronda acaba en empate. Una línea hecha con la novena ficha también gana.
rules-classic-win = Gana X: tres en línea.
rules-classic-draw = Empate: tablero lleno y sin línea.
rules-lines-heading = Las ocho líneas
rules-lines = Tres filas, tres columnas y dos diagonales.
rules-not-lines-heading = Lo que no es una línea
rules-not-lines = Una línea es recta y cruza todo el tablero. No puede doblar una esquina, torcerse ni salir por un lado y volver por el otro.
rules-vanish-heading = Fugaz
rules-vanish = En el modo clásico, quienes juegan bien siempre empatan. En el fugaz solo tienes tres fichas: cuando pones la cuarta, la más antigua se va del tablero. Las fichas se encogen con cada turno, y los puntitos de debajo indican cuántos turnos les quedan. La que está a punto de irse lleva un aro de rayitas.
rules-vanish-order = Mientras eliges, esa ficha sigue ocupando su casilla, así que no puedes jugar ahí. Luego se va, entra tu ficha nueva y solo entonces cuentan las líneas.
rules-miscount-heading = La línea que engaña a todo el mundo
rules-miscount-before = Juega X. Parece que gana con la columna izquierda, pero la X de arriba a la izquierda lleva el aro.
rules-miscount-after = X juega en medio a la izquierda, y la X de arriba a la izquierda se va. Quedan dos en línea, no tres, y ahora O puede ganar en la casilla señalada.
rules-stalemate = El tablero nunca se llena, así que tras 60 jugadas sin línea la ronda queda en tablas, que cuentan como empate. Una línea hecha en la jugada 60 sí gana.
rules-matches-heading = Las partidas y quién empieza
rules-matches = Las partidas se juegan a 1, 2 o 3 puntos. Ganar una ronda da un punto, y empatar no da ninguno. Tras un empate en el modo clásico, basta un toque para jugar la siguiente ronda en el fugaz, con el mismo marcador.
rules-openers = En la primera ronda empieza Jugador 1, y después se empieza por turnos. También puedes elegir «{ opener-loser }» en la página de inicio: quien pierde una ronda empieza la siguiente, tras un empate empieza la otra persona, y quien pierde la partida empieza la revancha. Contra la máquina siempre se empieza por turnos. Si se empieza por turnos, las revanchas también se empiezan por turnos.
rules-colours = Quien empieza siempre lleva la X, así que tu símbolo cambia de una ronda a otra. Tu color, no.
rules-child-heading = Jugar con peques
rules-piece = <b>Elige una ficha.</b> Toca tu tarjeta, encima del tablero, y elige un animal o una forma. Será tuya en todas las rondas, empiece quien empiece. El dispositivo la recuerda junto con tu nombre.
rules-helper = <b>El ayudante</b> está en esa misma tarjeta cuando juegas en una sola pantalla o contra la máquina. En el turno de esa persona, señala una casilla que gana o que hay que bloquear.
rules-takebacks-heading = Deshacer jugadas
rules-takebacks-people = <b>Entre dos personas</b>, tienes 2,5 segundos para deshacer un toque equivocado, aunque haya terminado la partida. Antes, pide permiso a tu rival. En cuanto juegue, ya no podrás. Si 2,5 segundos no bastan, elige «Sin prisa» en el ajuste «{ takeback-label }» de la página de inicio: tendrás hasta la siguiente jugada.
rules-takebacks-computer = <b>Contra la máquina</b>, siempre tienes el botón «{ undo }». Cada toque deshace tu jugada y la respuesta de la máquina. En el resultado verás cuántas veces lo usaste.
rules-slips-heading = Despistes
rules-slips = Un despiste es no ganar cuando podías hacerlo en esa jugada, o dejar que tu rival gane en la siguiente cuando podías evitarlo. El resumen cuenta los despistes de cada cual, y el repaso muestra dónde había que jugar. Una jugada deshecha no cuenta como despiste.
rules-computer-heading = La máquina
rules-easy-heading = Fácil
rules-easy = A menudo se le olvida ganar o bloquear. <b>Aprende en este nivel</b>: si no te despistas, ganarás la mayoría de las rondas.
rules-medium-heading = Medio
rules-medium = Nunca se despista, pero no planea nada. Gánale con una <a>doble amenaza</a>.
rules-tough-heading = Difícil
rules-tough = Calcula cuatro jugadas por adelantado, contando las suyas y las tuyas. Ve venir una doble amenaza, pero no la jugada que la prepara.
rules-hard-heading = Experto
rules-hard = Juega a la perfección. En el modo clásico es imposible ganarle. En el fugaz, quien empieza puede forzar la victoria, así que el nivel Experto gana todas las rondas que empieza, y pierde si empiezas tú y no fallas nunca.
rules-ways-heading = Formas de jugar
rules-paper-heading = En papel
rules-paper = Dibuja dos rayas verticales y dos horizontales. Para el modo fugaz, usa tres monedas por persona y mueve siempre la que lleve más tiempo en el tablero a una casilla vacía.
rules-one-phone-heading = En un teléfono
rules-one-phone = Elige «Entre dos» y pasa el teléfono en cada turno.
rules-two-devices-heading = En dos dispositivos
rules-two-devices = Elige «Por enlace» y envía el enlace o muestra el código QR. Una partida en un solo teléfono puede pasar a dos en cualquier momento con «{ play-on-two }», en su menú.
rules-keyboard-heading = Con el teclado
rules-keyboard = Ve al tablero con Tab. Luego usa las teclas del 1 al 9, contando desde arriba a la izquierda, como al leer, o muévete con las flechas y juega con Enter. La U deshace la jugada.
rules-questions-heading = Preguntas
rules-first-player-question = ¿Quien empieza puede ganar siempre?
rules-first-player-answer = En el modo clásico, no: si nadie falla, hay empate. En el fugaz, sí, pero hacen falta 13 jugadas y poca gente las encuentra.
rules-time-question = ¿Hay límite de tiempo?
rules-time-answer = En una partida, no: nadie pierde por tardar ni por quedarse sin conexión. En un torneo, tu rival puede reclamar la victoria si pasas un minuto sin jugar (dos en Ultimate).
rules-closed-question = Cerré la página. ¿Perdí mi partida?
rules-closed-answer = No. Abre otra vez el enlace en el mismo navegador, o toca «{ own-games }» en la página de inicio.
rules-watching-question = ¿Por qué solo puedo mirar?
rules-watching-answer = Cada lugar pertenece a un navegador, y el navegador integrado en una app de chat cuenta como otro. Usa «{ private-heading }» en el primero, o pide a quien creó la sala que libere el segundo lugar.
rules-offline-question = ¿Funciona sin conexión?
rules-offline-yes = Sí. Este navegador ya tiene el juego, así que puedes jugar sin conexión en un teléfono o contra la máquina. Añádelo a tu pantalla de inicio para tenerlo a mano. Solo los torneos y las partidas en dos dispositivos necesitan el servidor.
rules-offline-iphone = En un iPhone o iPad, el juego de tu pantalla de inicio guarda sus propias partidas, aparte de las de Safari. Ábrelo una vez con conexión para que también funcione sin ella.
rules-offline-no = En este navegador y con esta dirección, no. Para jugar sin conexión hacen falta una dirección segura (https), JavaScript y un navegador que deje al juego guardar sus archivos.
rules-kept-heading = Qué se guarda
rules-kept-on-device = <b>En tu dispositivo</b>, dos cookies: un número al azar que identifica a tu navegador, y tus últimas opciones, nombres y fichas. El navegador también recuerda si quitaste el sonido y, si eliges un idioma, una cookie lo guarda.
rules-kept-progress = <b>Si intentas retos o juegas contra la máquina</b>, otra cookie recuerda tus resultados. En <a>la página de retos</a> puedes ver qué contiene y borrarla.
rules-kept-offline = <b>Para jugar sin conexión</b>, el navegador guarda el propio juego, tus últimas opciones, una copia de tus partidas recientes del servidor (en un teléfono o contra la máquina) y hasta 50 partidas empezadas en el dispositivo. Si hay más de 50, se borra primero la más antigua de las terminadas. Las partidas empezadas en el dispositivo nunca se guardan en el servidor. Se pierden si borras los datos de este sitio, y Safari también puede borrarlas tras una semana sin visitas, salvo que tengas el juego en tu pantalla de inicio. Si se corta la conexión en una partida del servidor, lo que juegues sin conexión se le envía después.
rules-kept-tournament = <b>En un torneo</b>, el servidor también guarda los nombres de quienes participan, los números al azar de sus navegadores y sus duelos, durante el mismo tiempo que una sala.
rules-kept-on-server = <b>En el servidor</b>, los ajustes, nombres, jugadas y puntos de cada sala, junto con los números al azar de los navegadores que ocuparon un lugar en ella y sus enlaces privados. La página de la sala dice cuánto tiempo se guarda; después se borra. No hay cuentas ni rastreadores, y no se envía nada a ningún otro sitio.


## The strategy page

explore-any = Explorar cualquier posición
strategy-preview = Cómo ganar al tres en raya
strategy-heading = Cómo ganar
strategy-title = { strategy }: { variant-summary }
strategy-lead = Gana si puedes. Bloquea si hace falta. Si no, intenta crear dos amenazas a la vez.
strategy-squares-heading = Las mejores casillas
strategy-squares = Por el centro pasan cuatro líneas; por una esquina, tres, y por un lateral, solo dos. Así que, en el modo clásico, empieza en el centro y sigue con una esquina. Los laterales son el último recurso. Si nadie falla, la ronda acaba en empate.
strategy-blocking-heading = Bloquear
strategy-blocking = Antes de cada jugada, mira si tu rival tiene dos fichas en línea con la tercera casilla vacía.
strategy-block = Juega O. X tiene dos en una diagonal, así que O debe jugar abajo a la izquierda. Con cualquier otra jugada, pierde.
strategy-forks-heading = Crear una doble amenaza
strategy-forks = Una doble amenaza son dos formas de ganar a la vez. Tu rival solo puede bloquear una, y así se deciden la mayoría de las rondas.
strategy-fork-start = X ocupó el centro, y O, solo un lateral. Ahora X juega en una esquina y obliga a O a bloquear.
strategy-fork-join = Tras el bloqueo de O, X busca una casilla que conecte dos líneas. Sirve cualquiera de las dos señaladas.
strategy-fork-made = Doble amenaza: X puede ganar en cualquiera de las dos casillas señaladas, y O solo puede bloquear una.
strategy-second-heading = Si no empiezas tú
strategy-second = En el modo clásico, siempre puedes salvar el empate. Ocupa el centro si está libre y, si no, una esquina. Después, haz lo primero que puedas de esta lista.
strategy-step-win = Haz una línea.
strategy-step-block = Bloquea a tu rival si tiene dos en línea.
strategy-step-force = Pon tú dos en línea, pero solo si la casilla donde tu rival tendrá que bloquear no le da una doble amenaza.
strategy-step-fork = Ocupa una casilla donde tu rival podría crear una doble amenaza. Si no hay ninguna, sirve cualquiera.
strategy-answer-centre = Si X empieza en el centro, responde en una esquina. En un lateral, pierdes.
strategy-answer-corner = Si X empieza en una esquina, responde en el centro. En cualquier otra casilla, pierdes.
strategy-answer-edge = Si X empieza en un lateral, responde también en el centro.
strategy-corner-and-edge = X podría crear una doble amenaza arriba a la derecha. Cada casilla señalada obliga a X a bloquear donde no hace daño. Jugar abajo a la izquierda haría que X bloqueara arriba a la derecha, y así tendría su doble amenaza.
strategy-opposite-corners = Contra dos esquinas opuestas, ocupa un lateral. Si ocupas una esquina, X crea una doble amenaza al bloquear.
strategy-vanish = Las fichas con un solo puntito están a punto de irse, así que imagina el tablero sin ellas. Cada una de estas ideas tiene su reto.
strategy-decoy-heading = Solo cuentan tus dos fichas más nuevas
strategy-decoy = Tu ficha con aro se va antes de que entre la nueva, así que no puede formar parte de tu línea.
strategy-decoy-puzzle = Juega X. Parece que gana en la casilla señalada, pero esa línea necesita la X con aro. Busca la jugada que gana de verdad.
strategy-false-threat-heading = Algunas amenazas son falsas
strategy-false-threat = A tu rival le pasa lo mismo cuando ya tiene tres fichas en el tablero. Entonces, dos en línea no son una amenaza si una es su ficha más antigua, así que no gastes una jugada en bloquearlas. Mientras solo tenga dos fichas, no se va ninguna y tienes que bloquear.
strategy-false-threat-puzzle = Juega X. Parece que O amenaza la casilla señalada, pero antes se va la O de arriba a la derecha. Aprovecha la jugada libre para ganar.
strategy-opening-heading = Empieza en un lateral
strategy-opening = En el modo fugaz, empieza en un lateral, no en el centro. Después, ten en cuenta las tres ideas anteriores en cada jugada, lleves la X o la O.
solve-it = Resolver<spoken>: { $caption }</spoken>
strategy-vanish-opening = Solo un lateral fuerza la victoria, en 13 jugadas. El centro y las esquinas empatan.
strategy-trap-heading = La trampa del modo fugaz
strategy-trap = Antes de cada jugada, pregúntate qué ficha está a punto de irse y si está tapando una línea.
strategy-trap-seen = Juega O. La X del centro es la más antigua, así que la columna del medio no es una amenaza, y O juega abajo a la derecha.
strategy-trap-set = Solo la X con aro tapa la diagonal, y se irá sin importar dónde juegue X.
strategy-trap-sprung = X intentó hacer la columna, el centro quedó libre y ahí ganó O.


## The lobby

lobby-prompt = Toca una casilla
starting = Empezando…
still-starting = Preparando la sala…
starting-slowly = Aún sin respuesta…
opponent-label = Quién juega
opponent-friend = Entre dos <small>en una pantalla</small>
opponent-link = Por enlace <small>en otro dispositivo</small>
opponent-computer = Máquina <small>de fácil a experto</small>
variant-label = Reglas
variant-choice = { $variant ->
   *[classic] Clásico <small>3 en línea</small>
    [vanish] Fugaz <small>3 fichas por persona</small>
    [ultimate] Ultimate <small>9 tableros</small>
}
target-label = Puntos para ganar
target-choice = { $target }
level-label = Nivel de la máquina
level-choice = { $level ->
    [easy] Fácil
   *[medium] Medio
    [tough] Difícil
    [hard] Experto
}
step-choice = Nivel { $number }
step-beaten = { step-choice }, superado
step-suggested = Siguiente reto: nivel { $number } de 10
name-label = Nombre de Jugador { $number }
name-prompt = Nombre
settings-label = Más opciones
variant-summary = { $variant ->
   *[classic] Clásico
    [vanish] Fugaz
    [ultimate] Ultimate
}
target-summary = A { target-points }
target-points = { $target ->
    [one] { $target } punto
   *[other] { $target } puntos
}
opener-summary = Empieza quien pierde
first-summary = Empieza la máquina
takeback-summary = Deshacer sin prisa
opener-label = Quién empieza
first-you = Tú
opener-alternate = Por turnos
opener-loser = Quien pierde
takeback-label = Deshacer
takeback-timed = Con límite <small>2,5 segundos</small>
takeback-untimed = Sin prisa <small>hasta la próxima jugada</small>
badges-heading = Tus insignias
beaten-in = Niveles superados en { variant }:
held-hard = Tres empates contra Experto
own-games = Tus partidas
games-due = Tus partidas. Esperan tu jugada: { $count }
games-waiting = En espera
games-finished = Terminadas
games-none = Aún no hay partidas en este navegador.
just-now = ahora mismo
minutes-ago = { $count ->
    [one] hace { $count } minuto
   *[other] hace { $count } minutos
}
hours-ago = { $count ->
    [one] hace { $count } hora
   *[other] hace { $count } horas
}
days-ago = { $count ->
    [one] hace { $count } día
   *[other] hace { $count } días
}
record-heading = Rondas contra la máquina
record-won = Ganadas
record-lost = Perdidas
listed-your-move = Te toca
listed-waiting = Esperando a alguien
forget-label = Quitar de esta lista la partida de { versus }
forget-effect = La partida sigue en su enlace, pero sale de esta lista.
forget-confirm = Quitar
lobby-promise = Sin cuentas, anuncios ni relojes.

code-label = Únete con un código o enlace
code-example = K7MQ-4XWD-2HNP
code-submit = Entrar
find-heading = Únete para jugar
find-help = El código de un torneo tiene 6 caracteres, entre letras y números, y el de una sala, 12. También puedes pegar el enlace entero.


## A private link

resume-title = Seguir aquí
resume-preview-title = Un enlace privado de tres en raya
resume-preview = Ábrelo en el dispositivo en el que quieras jugar.
resume-heading = ¿Seguir en este dispositivo?
resume-one-seat = El lugar de { $name } en la partida de { versus } pasará a este dispositivo.
resume-both-seats = Los dos lugares de la partida de { versus } pasarán a este dispositivo.
resume-effect = Desde el dispositivo anterior solo se podrá mirar, y este enlace dejará de funcionar.
resume-own = Este lugar ya está en este dispositivo. Abre el enlace en el otro.
resume-opponents = Este es el enlace privado de { $name }, y tú tienes el otro lugar. Te quedarías con los dos, y { $name } solo podría mirar.
resume-confirm = Seguir aquí
resume-decline = Solo mirar
resume-cancel = Dejar todo como está


## A room: title and preview

title-invited = Tienes una invitación
title-your-turn = Te toca
title-turn-of = Juega { $name }
title-round-over = Fin de la ronda
title-match-over = Fin de la partida
invitation-preview-title = { $name } te invita a jugar al tres en raya
invitation-preview-unnamed = Te invitan a jugar al tres en raya
invitation-preview = { settings }. Abre el enlace y toca «{ join }». No necesitas cuenta.
turn-preview-title = Le toca a { $name }
turn-preview = Tres en raya, { versus }. Abre el enlace para seguir.
match-preview-title = Tres en raya: { versus }
match-preview = { settings }. Abre el enlace para mirar. No necesitas cuenta.


## A room: above the board

score-label = , { $mark }, puntuación
tag-you = tú
tag-away = ausente
tag-open = libre
level-tag = { $level ->
    [easy] fácil
   *[medium] medio
    [tough] difícil
    [hard] experto
}
step-tag = nivel { $number }
round-number = Ronda { $number }
draw-count = { $count ->
    [one] { $count } empate
   *[other] { $count } empates
}

your-turn = Te toca<spoken>, con { $mark }</spoken>
turn-of = Juega { $name }<spoken>, con { $mark }</spoken>
you-win = ¡Ganaste!
wins = ¡Gana { $name }!
you-win-match = ¡Ganaste la partida!
wins-match = { $name } gana la partida
a-draw = Empate
stalemate = Tablas

you-miscounted = Tu línea necesitaba la ficha que se fue.
miscounted = { $name } contaba con la ficha que se fue.
hint-unseated = Ya no tienes lugar aquí.
hint-invited = Te invitan a jugar. Únete abajo.
hint-tap-to-join = Toca una casilla para unirte y jugar ahí.
hint-freed = Era el lugar de { $name }. Únete abajo.
hint-predecessor = Tienes el lugar y los puntos de { $name }.
hint-watching = Estás mirando.
hint-waiting = Falta tu rival. Invita a alguien abajo.
hint-guest-gone = { $name } ya no juega. Invita a alguien.
hint-ring = La ficha con aro se va en esta jugada.
hint-helper-win = El ayudante vio una casilla ganadora.
hint-helper-block = El ayudante dice: bloquea esa casilla.
hint-helper-board = El ayudante dice: ahí ganas un tablero.
hint-helper-danger = Ojo: con una casilla marcada, pierdes.
hint-away = Tu rival está sin conexión.
resigned = { $name } se rindió.
settings = A { target-points }, modo { variant }

tap-occupied = Elige una casilla vacía.
tap-round-over = La ronda ya terminó.
tap-astray = La partida cambió antes de tu toque.
wait-for-turn = Espera tu turno.
ringed = Sigue ocupada: se va cuando juegues.
wait-for-computer = Espera a que juegue la máquina.

mute = Silenciar
undo = Deshacer
resign = Rendirse
resign-effect = Pierdes esta ronda.
resign-effect-one-phone = Pierde esta ronda la persona a quien le toca.
resign-confirm = Sí, me rindo
take-back = Deshacer <small>pide permiso a tu rival</small>


## A room: a player's own card

card-action = . Elige una ficha o cambia el nombre
piece-heading = Elige una ficha
piece = { $piece ->
   *[cat] Gato
    [dog] Perro
    [rabbit] Conejo
    [fox] Zorro
    [owl] Búho
    [frog] Rana
    [otter] Nutria
    [fish] Pez
    [star] Estrella
    [heart] Corazón
    [moon] Luna
    [sun] Sol
}
piece-none = X y O
helper = Ayudante
helper-help = Señala una casilla que gana o que hay que bloquear. Todo el mundo lo ve, y una partida con ayudante no da insignias.
helper-is-on = , ayudante activado
done = Listo


## A room: read aloud

say-round = Ronda { $number }, modo { variant }.
say-taken-back = Jugada deshecha.
say-played = { $name } puso una { $mark } { on-square }.
say-vanished = Desapareció la { $mark } que estaba { on-square }.
say-your-turn = Te toca, con { $mark }.
say-turn-of = Juega { $name }, con { $mark }.
say-doomed = La { $mark } que está { on-square } es la próxima en desaparecer.
say-round-won = { $name } gana la ronda con la { line }.
say-match-won = { $name } gana la partida con la { line }.
say-draw = Empate.
say-stalemate = Tablas: 60 jugadas sin línea.
say-score = { $first } { $first-score }, { $second } { $second-score }.
say-unseated = Ya no tienes lugar.
say-seat-open = El segundo lugar está libre.
say-guest-gone = { $name } ya no está en la partida.
say-one-device = Las dos personas juegan en este dispositivo.
say-here = { $name } está aquí.
say-away = { $name } está sin conexión.


## A room: results

verdict-won = ganó { $name }
verdict-drawn = empate
verdict-stalemate = tablas
round-result = Ronda { $number }: { $verdict }
round-link = Ronda { $number }<spoken>: { $verdict }</spoken>
last-round = <small>Ronda anterior:</small> { $verdict }
last-match = <small>Partida anterior:</small> { $verdict }
ended-in-line = Tres en raya en la jugada { $number }.
ended-full = Tablero lleno y sin línea.
ended-long = 60 jugadas, así que es empate.
takebacks-used = { $count ->
    [one] { $count } jugada deshecha.
   *[other] { $count } jugadas deshechas.
}
review = Repasar
next-round = Siguiente ronda
next-round-in = { $variant ->
   *[classic] Volver al clásico
    [vanish] Probar el fugaz
    [ultimate] Probar el Ultimate
}
rematch = Revancha
next-level = Ahora, nivel { level-choice }
next-step = Ahora, nivel { $number }
classic-mastered = ¡Tres empates contra el nivel Experto valen una insignia! En el modo clásico, nadie puede lograr más. En el fugaz sí se le puede ganar.
find-better-move = Buscar una jugada mejor
find-the-finish = Jugar el final ganador
rematch-in = Cambiar al { variant }
total-score = Puntos
total-slips = Despistes
total-takebacks = Jugadas deshechas
total-draws = Empates
review-a-round = Repasar una ronda
matches-won = <small>Partidas ganadas</small> { $first }: { $first-score }, { $second }: { $second-score }
result-shared = Tres en raya: { $first }: { $first-score }, { $second }: { $second-score }. Mira cómo fue la ronda:


## A room: seats and sharing

invites-you = { $name } te invita a jugar
join-again = Ya no tienes lugar. ¿Te unes otra vez?
your-name = Tu nombre
known-names = Nombres recientes
are-you = ¿Eres { $name }?
yes = Sí
name-if-not = Si no, tu nombre
join = Unirme
unseated-heading = Ya no tienes lugar
unseated-host = Tu lugar pasó a otro dispositivo. Para recuperarlo, usa allí «{ private-heading }».
unseated-guest = Tu lugar quedó libre o pasó a otro dispositivo. Puedes seguir mirando.
watching-heading = Estás mirando
are-you-host = Si eres { $name }, abre este enlace en el navegador en el que empezaste.
are-you-player = Si uno de esos lugares es el tuyo, abre este enlace en el navegador en el que empezaste, o abre aquí tu enlace privado.
watching-one-phone = Esta partida se juega en un solo teléfono. Para unirte, pide a { $name } que toque «{ play-on-two }» en el menú.
watching-full = Los dos lugares están ocupados: juega { versus }.
watching-computer = { $name } juega contra la máquina.
start-own-game = Empezar tu propia partida

ask-name = ¿Quién invita? Escribe tu nombre.
skip = Omitir
invite-heading = Invita a alguien
share-heading = Compartir esta sala
show-qr = Código QR
qr-code = Código QR del enlace de la sala
share = Compartir
copy = Copiar
copy-link = Copiar enlace
copied = Copiado
room-code = Código de la sala
link-is-local = Este enlace solo funciona en este equipo. Para invitar a alguien con un teléfono, abre el juego con la dirección de red de este equipo, como 192.168.1.7, en vez de localhost.
play-on-one = Usar solo este dispositivo
is-it-still = ¿Sigue jugando { $name }?
someone-else = No, otra persona
play-on-two = Jugar en dos dispositivos
play-on-two-effect = El lugar de { $name } queda libre y recibes un enlace para enviar. El marcador no cambia.
play-on-two-confirm = Sí, liberar el lugar
menu = Menú
face-to-face = Cara a cara
face-to-face-help = Para un dispositivo apoyado en la mesa, entre las dos personas. El lado opuesto se gira hacia la segunda.
rename = Guardar
nudge = Avisa a { $name } de que le toca
nudge-text = ¡{ $name }, te toca en el tres en raya!
nudge-result = Dile el resultado a { $name }
nudge-result-text = ¡{ $name }, terminó nuestra ronda de tres en raya!
go-to-next-game = Siguiente partida
reopen-heading = Liberar el segundo lugar
reopen-effect = { $name } pierde su lugar. Luego podrás invitar a quien quieras o usar solo este dispositivo.
reopen-confirm = Sí, liberar el lugar
leave-heading = Salir de esta partida
leave-effect = El marcador no cambia, y cualquiera que tenga el enlace podrá ocupar tu lugar.
leave-confirm = Sí, salir
private-heading = Pasar a otro dispositivo
private-help = Abre allí este enlace privado, o pégalo en la página de inicio de la app instalada. Cualquiera que lo tenga puede ocupar tu lugar.
private-is-local = En otro dispositivo, cambia localhost por la dirección de red de este equipo.
copy-private-link = Copiar enlace privado

cookies-notice = ¿Cookies bloqueadas? Mira más abajo.
cookies-heading = Parece que las cookies están bloqueadas
cookies-help = El juego reconoce tu lugar por una cookie, y este navegador no devolvió ninguna. Permite las cookies en este sitio o usa otro navegador. Hasta entonces solo podrás mirar.
follow-again = Volver a seguir la partida
pause-updates = Pausar la actualización automática

kept = Esta sala se guarda durante { $time } desde su último cambio.
kept-in-memory = Esta sala se guarda durante { $time } desde su último cambio, o hasta que se reinicie el servidor.
days = { $count ->
    [one] { $count } día
   *[other] { $count } días
}
hours = { $count ->
    [one] { $count } hora
   *[other] { $count } horas
}
minutes = { $count ->
    [one] { $count } minuto
   *[other] { $count } minutos
}
seconds = { $count ->
    [one] { $count } segundo
   *[other] { $count } segundos
}


## A room: its script

reconnecting = Reconectando…
connected = Ya hay conexión.
no-answer = Aún sin respuesta. Seguimos intentando…
taps-wait = Espera: tu último toque sigue sin respuesta.
not-delivered = No se pudo enviar. Prueba otra vez.
taps-dropped = Los toques siguientes no se jugaron.
link-copied = Enlace copiado.
signed-out = ¿Se cerró la sesión? Toca para recargar.


## With no connection

ready-offline = Ya puedes jugar sin conexión
lobby-offline = Sin conexión. Aún puedes jugar aquí.
lobby-online = Volvió la conexión.
opponent-link-offline = Por enlace <small>hace falta conexión</small>
listed-on-device = { $caption } · en este dispositivo
forget-effect-on-device = La partida solo está en este dispositivo, así que se perderá.
hint-on-device = En este dispositivo: { variant } a { target-points }
kept-on-device = Esta partida solo se guarda en este dispositivo, así que no se puede compartir.
playing-offline = Jugando sin conexión
kept-apart = El servidor no pudo recuperar la partida, así que ahora solo se guarda en este dispositivo.
unreachable-heading = Sin conexión
unreachable = El servidor del juego no responde. Cuando lo haga, esta página seguirá sola.
needs-connection = Para jugar con alguien en otro dispositivo hace falta conexión.
not-on-device-heading = No está en este dispositivo
not-on-device = Las partidas sin conexión se quedan en el dispositivo donde se jugaron. Si fue en este, recarga la página, a menos que la partida se haya borrado.
cannot-keep = Este dispositivo no puede guardar partidas: su almacenamiento está lleno, está desactivado o no se puede leer.
crashed = El juego tuvo un fallo interno, así que no cambió nada. Prueba otra vez.


## Puzzles

puzzles = Retos
puzzles-preview = Retos de tres en raya: uno al día y toda la práctica que quieras
daily-heading = El reto de hoy
daily-ultimate = { daily-heading }: { rules-ultimate-heading }
daily-solved = Resuelto. Mañana habrá uno nuevo.
daily-play = Abrir el reto de hoy
daily-help = El del lunes es el más fácil, y el del domingo, el más difícil.
weekday = { $weekday ->
   *[0] Lun
    [1] Mar
    [2] Mié
    [3] Jue
    [4] Vie
    [5] Sáb
    [6] Dom
}
today = Hoy
calendar-date = { $day } de { $month ->
   *[1] enero
    [2] febrero
    [3] marzo
    [4] abril
    [5] mayo
    [6] junio
    [7] julio
    [8] agosto
    [9] septiembre
    [10] octubre
    [11] noviembre
    [12] diciembre
} de { $year }
day-solved = { $caption }<spoken>, resuelto</spoken>
day-helped = { $caption }<spoken>, resuelto con ayuda</spoken>
count-clean = { $count ->
    [one] <b>{ $count }</b> resuelto sin ayuda
   *[other] <b>{ $count }</b> resueltos sin ayuda
}
count-helped = { $count ->
    [one] <b>{ $count }</b> resuelto con ayuda
   *[other] <b>{ $count }</b> resueltos con ayuda
}
practice-heading = Práctica
practice-help = El botón resaltado indica tu nivel. Sube cuando resuelves un reto sin ayuda y baja cuando fallas.
practice-variant = { variant-summary }: gana en…
practice-length = <spoken>{ variant-summary }: gana en </spoken>{ $count }
mistakes-heading = Tus propios errores
mistakes-help = Tras una ronda que perdiste o que podías haber ganado, toca «{ find-better-move }». Este dispositivo guarda los últimos 20 errores hasta que los resuelvas. En { rules-ultimate-heading }, toca «{ try-again }» al repasar la ronda. De esos guarda cinco.
clear-mistakes = Borrar estos errores
clear-mistakes-effect = Saldrán de esta lista para siempre.
progress-heading = Lo que recuerda este dispositivo
progress-kept = Una cookie guarda los retos que resolviste, tus niveles de práctica, tus errores sin resolver y tus insignias. El servidor no guarda nada de eso. La misma cookie cuenta tus rondas contra la máquina.
clear-confirm = Borrar todo

puzzle-heading = Reto <small>{ variant }</small>
puzzle-of-day = Reto del día <small>{ $date }, { variant }</small>
puzzle-of-your-own = Momento clave <small>{ variant }</small>
all-puzzles = Todos los retos
challenge-win = ¿Puedes ganar en { move-count } con { $mark }?
challenge-draw = ¿Puedes salvar el empate con { $mark }?
puzzle-preview = Un reto de tres en raya en modo { variant }. Abre el enlace y haz tu jugada.
goal-win = { $mark }: gana en { move-count }
goal-draw = Salva el empate con { $mark }
goal-better = { $mark }: haz una buena jugada
puzzle-solved = ¡Resuelto!
puzzle-told = Esa es la solución
puzzle-wrong = Esa no es
puzzle-help = «Gana en 3 jugadas» es tu jugada, la respuesta y tu jugada ganadora. Solo vale la victoria más rápida.

puzzle-counting = El número cuenta tus jugadas y las de tu rival.
puzzle-one-move = Busca una jugada que no pierda.
puzzle-ages = Los puntitos bajo cada ficha son los turnos que le quedan en el tablero.
puzzle-reply = ¡Bien! { $mark } respondió { on-square }.
puzzle-answer = La solución está { on-square }. Juega ahí.
solved-win = Esa es la victoria más rápida.
solved-draw = Esa jugada salva el empate.
told-not-counted = Como viste la solución, no cuenta como resuelto.
solved-already = Ya lo resolviste. Puedes jugarlo otra vez.
wrong-but-wins = { $count ->
    [one] Así también ganas, pero en { $count } jugada. Hay una forma más rápida.
   *[other] Así también ganas, pero en { $count } jugadas. Hay una forma más rápida.
}
wrong-miscounted = Tu ficha con aro se fue: no hay línea. { $mark } responde { on-square }.
wrong-loses-now = { $mark } responde { on-square } y gana.
wrong-loses = { $mark } responde { on-square } y ya puede forzar la victoria.
wrong-draws = { $mark } responde { on-square } y salva el empate.
idea-finish = Puedes hacer una línea en esta jugada.
idea-block = Tu rival está a punto de hacer una línea. Primero, impídelo.
idea-defend = No le dejes a tu rival ninguna forma de forzar la victoria.
idea-fork = Crea dos amenazas a la vez.
idea-unstoppable = Prepara una línea imparable. Una ficha que se va no bloquea nada.
idea-force = Crea una amenaza que deje una sola respuesta.
idea-quiet = La jugada aún no amenaza. Imagina el tablero sin las fichas más antiguas.
puzzle-any-good = Vale cualquier jugada casi tan buena como la mejor.
solved-better = Esa es una buena jugada.
wrong-weaker = Hay una jugada más fuerte.
puzzle-reply-in = ¡Bien! { $mark } respondió: { place }.
puzzle-answer-in = Juega en la bombilla: { place }.
wrong-loses-in = { $mark } responde y gana: { place }.
wrong-escapes = { $mark } resiste de más: { place }.
idea-board = Busca en el { board-name }.
idea-capture = La jugada gana un tablero pequeño.
idea-sending = La jugada no gana ningún tablero. ¿Adónde manda cada casilla a tu rival?

show-hint = Pista
show-answer = Ver la solución
try-again = Probar otra vez
next-puzzle = Siguiente reto
share-puzzle = Compartir este reto
mistake-kept = Este dispositivo lo guarda <a>con tus retos</a> hasta que lo resuelvas.
boast-heading = Cuéntaselo a alguien
boast = Resolví sin ayuda el reto de tres en raya del { $date }: ganar en { move-count }. ¿Te atreves?
boast-helped = Resolví con algo de ayuda el reto de tres en raya del { $date }: ganar en { move-count }. ¿Lo logras tú sin ayuda?
boast-date-ultimate = { $date } ({ rules-ultimate-heading })


## The review

review-title = Repaso, jugada { $number }
review-preview-title = Repaso de una ronda de tres en raya
review-preview = Recórrela paso a paso y mira cuánto valía cada casilla.
review-heading = Repaso <small>{ variant }, jugada { $number } de { $total }</small>
mark-wins = <spoken>{ $mark } </spoken>gana
mark-to-move = <spoken>{ $mark } </spoken>juega
side = <spoken>{ $mark }: </spoken>{ $name }
round-damaged = Parte de este enlace está dañada, así que no se puede mostrar el resto de la ronda. Pide el enlace otra vez.
slip-by = { $slip ->
   *[missed-win] Despiste: { $name } podía haber ganado { on-square }.
    [allowed-win] Despiste: { $name } tenía que bloquear { on-square }.
}
turning-here = La última jugada fue el momento clave.
outlook-win = { $name } puede forzar la victoria en { move-count }.
outlook-loss = Si nadie falla, { $name } pierde en { move-count }.
outlook-draw = Si nadie falla, es empate.
outlook-over = Retrocede para ver qué más se podía hacer.
stepper = Recorrer la ronda paso a paso
step-start = Principio
step-back = Retroceder una jugada
step-forward = Avanzar una jugada
step-end = Final
what-if = ¿Y si…?
back-to-round = Volver a la ronda

play-on-heading = Sigue jugando desde aquí
play-on-help = Sigue con { $mark } contra la máquina. Elige su nivel:

turning-heading = El momento clave
turning-win-to-loss = En la jugada { $number }, { $name } puso su ficha { on-square } y le regaló la victoria a { $other }.
turning-win-to-draw = En la jugada { $number }, { $name } puso su ficha { on-square } y dejó escapar una victoria segura.
turning-draw-to-loss = En la jugada { $number }, { $name } puso su ficha { on-square }, y desde entonces { $other } podía forzar la victoria.
better-won-for = Jugando { on-square }, { $name } habría ganado.
better-won = Jugando { on-square }, habría ganado.
better-drew = Jugar { on-square } habría salvado el empate.
turning-show = Ver ese momento
no-turning-heading = No hubo momento clave
no-turning-won = Nadie regaló un empate ni una victoria. X podía forzar este final desde la primera jugada.
no-turning-drawn = Nadie regaló un empate ni una victoria. ¡Bien jugado por ambas partes!
no-turning-given = Desde la posición en la que empezó el juego, nadie regaló un empate ni una victoria.
no-turning-yet-heading = Aún no hay momento clave
no-turning-yet = Nadie ha regalado nada. Toca una casilla para probarla.

moves-heading = Las jugadas
listed-move = <spoken>{ $mark }, </spoken>{ square }
listed-turning-point = momento clave
listed-slip-tag = despiste
listed-slip = { $slip ->
   *[missed-win] Despiste: podía haber ganado { on-square }
    [allowed-win] Despiste: tenía que bloquear { on-square }
}
share-position = Compartir esta posición
share-position-help = Este enlace nunca expira y no lleva a ninguna sala.
review-help = Cada casilla vacía dice cómo acaba la ronda para quien tiene el turno si juega ahí y después nadie falla. «Victoria en 3» cuenta las jugadas de ambos lados.


## Refusals

refused-spent-token = Ese enlace privado ya no funciona.
refused-not-seated = No tienes lugar en esta sala.
refused-stale = La partida ya cambió. Mira otra vez.
refused-round-over = Esta ronda ya terminó.
refused-not-your-turn = Todavía no te toca.
refused-occupied = Esa casilla está ocupada.
refused-too-late = Ya es tarde para deshacer esa jugada.
refused-nothing-to-undo = No tienes jugadas que deshacer.
refused-round-not-over = Esta ronda aún no ha terminado.
refused-match-over = La partida terminó. Juega la revancha.
refused-match-not-over = La partida aún no ha terminado.
refused-room-full = No quedan lugares libres. Puedes mirar.
refused-computer-seat = La máquina no cede su lugar.
refused-piece-taken = Tu rival ya tiene esa ficha.
refused-two-devices = En dos dispositivos no hay ayudante.


## Problems

cross-site-heading = No viene de aquí
cross-site = Ese formulario venía de otro sitio, así que se ignoró.
too-large-heading = Demasiados datos
too-large = Eso es más de lo que cabe en un formulario de este sitio.
too-slow-heading = Tardó demasiado
too-slow = El formulario tardó demasiado en llegar. Prueba otra vez.
rate-limited-heading = Más despacio
rate-limited = Demasiadas cosas a la vez. Prueba otra vez en un momento.
no-room-heading = Esa sala no existe
no-room = No hay ninguna sala con ese código. Puede que esté mal escrito o que la sala haya expirado.
incomplete-heading = Falta una parte
incomplete = Ese enlace o código está incompleto. Cópialo entero o pídelo otra vez.
no-page-heading = Aquí no hay nada
no-page = No hay ninguna página en esta dirección.
wrong-method = Esta dirección no acepta ese tipo de solicitud.
already-resumed-heading = Ya tienes lugar
already-resumed = Ese enlace privado ya se usó, y este dispositivo ya tiene un lugar.
no-cookie-heading = Las cookies están bloqueadas
no-cookie = Para tener un lugar hace falta una cookie, y este navegador no envió ninguna. Permite las cookies aquí o usa otro navegador.

unavailable-heading = Perdón, ahora no se puede
busy = El servidor está muy ocupado. Prueba otra vez en un momento.
full = El servidor no tiene espacio para otra sala. Prueba más tarde.
cannot-save = El servidor no puede guardar ahora, así que no cambió nada.
save-uncertain = El servidor no pudo confirmar que esto se haya guardado. Revisa la partida antes de probar otra vez.
cannot-load = El servidor no pudo leer esta sala. Prueba más tarde.

failed-heading = Eso no funcionó
cut-off = El formulario no llegó entero.
link-too-long = El enlace de esta sala es demasiado largo para un código QR.
damaged-link-heading = Este enlace está dañado
damaged-link = Le falta una parte o tiene algo cambiado. Pídelo otra vez o elige otro reto.
bad-move = { $reason ->
   *[occupied] La jugada { $number } ({ $written }) no es válida: esa casilla está ocupada.
    [round-over] La jugada { $number } ({ $written }) no es válida: la ronda ya terminó.
    [not-a-square] La jugada { $number } ({ $written }) no es válida: las casillas van del 1 al 9.
}
bad-try = { $reason ->
   *[occupied] El intento { $number } ({ $written }) no es válido: esa casilla está ocupada.
    [round-over] El intento { $number } ({ $written }) no es válido: el reto ya terminó.
    [not-a-square] El intento { $number } ({ $written }) no es válido: las casillas van del 1 al 9.
}
no-puzzle-heading = Aquí no hay reto
no-puzzle-finished = Esa ronda ya terminó, así que no hay jugada que buscar.
no-puzzle-lost = Esa posición está perdida para quien tiene el turno, así que no hay ninguna jugada buena que buscar.
no-puzzle-unproved = No se pudo demostrar una victoria forzada y corta en esa posición, así que no es un reto.
no-such-length = En los retos del modo { variant }, el campo «in» debe ser un número impar del { $number } al { $total }.
name-too-long = { $count ->
    [one] Un nombre puede tener { $count } carácter como máximo.
   *[other] Un nombre puede tener { $count } caracteres como máximo.
}
code-missing = Hace falta el código o el enlace de una sala.
field-not-form = El campo «{ $field }» debe enviarse como { $choices }.
field-repeated = El campo «{ $field }» se envió dos veces, con valores distintos.
field-not-listed = El campo «{ $field }» debe tener uno de estos valores: { $choices }.
field-not-number = El campo «{ $field }» debe ser un número entero.
field-not-date = El campo «{ $field }» debe ser una fecha como 2026-12-25.
field-not-square = El campo «{ $field }» debe ser un número del 1 al 9.
field-missing = Falta el campo «{ $field }».
field-needs-computer = El campo «{ $field }» solo sirve para una partida contra la máquina.
field-finished = El campo «{ $field }» contiene una ronda terminada, que no se puede continuar.
field-illegal = El campo «{ $field }» contiene una jugada que no se puede hacer ahí.


## Ultimate

board-name = { $board ->
    [top-left] tablero de arriba a la izquierda
    [top-middle] tablero de arriba en el medio
    [top-right] tablero de arriba a la derecha
    [middle-left] tablero del medio a la izquierda
   *[centre] tablero del centro
    [middle-right] tablero del medio a la derecha
    [bottom-left] tablero de abajo a la izquierda
    [bottom-middle] tablero de abajo en el medio
    [bottom-right] tablero de abajo a la derecha
}
place = { board-name }, { square }

board-playable = { board-name }, juega aquí
board-won = { board-name }, ganado por { $mark }
board-drawn = { board-name }, empatado
square-frees = { square-empty }, deja a tu rival elegir tablero

ultimate-length = Una ronda de Ultimate dura unos diez minutos, así que prueba a jugar a 1 punto.
hint-opening = Tu casilla decide el próximo tablero.
hint-sending = La casilla lleva al tablero equivalente.
hint-sent = Ahora: { board-name }.
hint-anywhere = Ahora: cualquier tablero abierto.
refused-wrong-board = Ahora no puedes jugar en ese tablero.

say-played-in = { $name } puso una { $mark }: { place }.
say-board-won = { $mark } gana el { board-name }.
say-board-drawn = El { board-name } queda empatado.
ended-closed = Todos los tableros están cerrados y no hay línea.

rules-ultimate-heading = Ultimate
rules-ultimate = Nueve tableros pequeños forman uno grande. Con tres fichas en línea ganas un tablero pequeño, y con tres tableros pequeños en línea ganas la ronda. X empieza donde quiera. Después, la casilla en la que juegas indica en qué tablero debe jugar tu rival.
rules-ultimate-sent = X jugó en una casilla de arriba a la derecha, así que O debe jugar en el tablero de arriba a la derecha.
rules-ultimate-closed = Un tablero se cierra cuando alguien lo gana o cuando se llena. Si te mandan a un tablero cerrado, puedes jugar en cualquiera que esté abierto. Un tablero lleno y sin línea no cuenta para nadie. Si todos los tableros están cerrados y no hay línea, la ronda acaba en empate, sin importar quién tenga más tableros.
rules-ultimate-free = La última jugada lleva a un tablero ya ganado, así que la siguiente puede ir en cualquier tablero abierto.
rules-ultimate-won = Tres tableros en línea ganan la ronda.
rules-ultimate-keyboard = Con el teclado, escribe el número de la casilla. Cuando puedas elegir tablero, escribe primero el número del tablero. Esc cancela el tablero elegido.
rules-ultimate-computer = Nadie ha descubierto cómo jugar al Ultimate a la perfección, así que en este modo la máquina puede fallar. Tiene diez niveles. Los más bajos solo prevén una o dos jugadas y valoran mal la posición. Cada nivel calcula más jugadas que el anterior, y al nivel 10 es muy difícil ganarle.

lesson-sending = Cada jugada hace dos cosas: ocupa una casilla y decide el tablero de tu rival. Muchas veces, lo segundo importa más. En estas posiciones, todas tus casillas menos una mandan a tu rival adonde gana la ronda.
task-sending = Solo una casilla no pierde enseguida. Encuéntrala.
lesson-sending-title = Tu casilla elige su tablero
lesson-poison-title = Mira adónde mandas a tu rival
lesson-poison = Mira el tablero al que lleva tu casilla. Si tu rival tiene ahí dos en línea, puede ganarlo enseguida, así que suele ser mejor otra casilla. Incluso una casilla que te da un tablero puede ser una trampa de este tipo.
task-poison = Busca la mejor casilla que no le regale un tablero a tu rival.
lesson-free-title = Dejar elegir tablero es un regalo
lesson-free = Si tu casilla lleva a un tablero cerrado, tu rival puede jugar donde quiera. Hazle ese regalo solo si consigues algo a cambio.
task-free = Busca la mejor casilla que no deje a tu rival elegir tablero.
lesson-lines-title = No todos los tableros valen lo mismo
lesson-lines = Por el tablero del centro pasan cuatro líneas; por el de una esquina, tres, y por el de un lateral, dos. Lucha por los tableros que estén en línea con los que ya tienes, y renuncia a los demás.
task-lines = Gana el tablero que más te acerque a una línea.
lesson-sacrifice-title = Cede un tablero
lesson-sacrifice = A veces la mejor casilla deja que tu rival gane un tablero. Pregúntate si ese tablero le sirve para una línea, y adónde te manda la casilla con la que lo gana.
task-sacrifice = Busca el tablero que te puedes permitir ceder.
lesson-counting-title = Calcula el final
lesson-counting = Cuando quedan pocas casillas, deja de adivinar. Busca el tablero que te daría la ronda. Luego busca una casilla tras la cual toda respuesta te mande allí o te deje elegir.
lesson-heading = Lección { $number }: { $title }
puzzle-of-lesson = Lección { $number } <small>{ $title }</small>
all-lessons = Todas las lecciones
learning-heading = Aprende: { rules-ultimate-heading }
lessons-done = Lecciones hechas: { $number } de { $total }

percent = { $percent } %
outlook-estimate = Posibilidades estimadas: X { $crosses }, O { $noughts }.
outlook-proved = { $outcome ->
   *[win] Demostrado: { $name } puede forzar la victoria.
    [draw] Demostrado: si nadie falla, { $name } y su rival empatan.
    [loss] Demostrado: si nadie falla, { $name } pierde.
}
worth-estimate = { square }: cerca del { percent } para { $mark }
worth-proved = { $outcome ->
   *[win] { square }: victoria demostrada para { $mark }
    [draw] { square }: empate demostrado para { $mark }
    [loss] { square }: derrota demostrada para { $mark }
}
slip-in-board = { $slip ->
   *[missed-win] Despiste: { $name } podía ganar ({ place }).
    [allowed-win] Despiste: { $name } podía salvarse ({ place }).
}
chances-graph = Un gráfico de las posibilidades de cada cual tras cada jugada, con un punto en cada jugada que costó caro.
costliest-heading = Las jugadas que más le costaron a { $name }
costly-move = Jugada { $number }: { place }
costly-better = La bombilla señala una jugada mejor ({ place }).
costly-reply = Ver la mejor respuesta
costly-instead = Ver una jugada mejor
why-gave-board = Esa jugada permitía a { $mark } ganar enseguida el { board-name }.
why-gave-choice = Esa jugada dejó a { $mark } elegir tablero.
why-missed-board = Esa jugada dejó escapar el { board-name }.
why-missed-block = Esa jugada no bloqueó la línea de { $mark } en el { board-name }.
why-missed-win = Esa jugada dejó escapar una victoria segura.
why-allowed-win = Tras esa jugada, { $mark } podía forzar la victoria.
why-weaker = Había una jugada más fuerte.
none-costly = Ninguna jugada ha salido muy cara.
chances-help = La marca de visto señala las mejores casillas, y el punto, las que son casi igual de buenas. «?» es peor, y «??», mucho peor. Toca una casilla para probarla.
chances-stepping = Toca el gráfico para ir a una jugada. En «{ what-if }», al avanzar se juega la mejor casilla.

bad-move-board = La jugada { $number } ({ $written }) no es válida: está en el tablero equivocado.
bad-move-pair = La jugada { $number } ({ $written }) no es válida: cada jugada se escribe con dos dígitos del 1 al 9.
field-not-place = El campo «{ $field }» debe tener dos dígitos del 1 al 9: primero el tablero y luego la casilla.


## Tournaments

tournament = Torneo
tournament-invitation = Organiza un torneo <small>para una clase, una fiesta o la oficina</small>
tournament-new-heading = Organiza un torneo
tournament-new-lead = Muestra un código en una pantalla. Cada persona se une desde su dispositivo y cambia de rival después de cada duelo.
names-label = Nombres
names-typed = Escritos <small>por cada persona</small>
names-generated = Inventados <small>como Nutria 7</small>
minutes-label = Duración en minutos
minutes-help = Déjalo en blanco para terminar cuando quieras.
tournament-create = Obtener el código
tournament-needs-connection = Para un torneo hace falta conexión.
generated-name = { piece } { $number }
tournament-title = Torneo <small>modo { variant }</small>
tournament-preview-title = Únete a un torneo de tres en raya
tournament-preview = Abre el enlace para jugar. No necesitas cuenta.
tournament-listed = Volver a tu torneo
tournament-listed-over = Los resultados de tu torneo

door-address = Entra en
door-code = y escribe
door-locked = La puerta está cerrada, así que ya no puede unirse nadie más.
tournament-qr = Código QR del enlace del torneo
player-count = { $count ->
    [one] { $count } participante
   *[other] { $count } participantes
}
more-players = y { $count } más
nobody-yet = Aún no se ha unido nadie.
time-left = Tiempo restante
standings = Clasificación
column-rank = Puesto
column-name = Nombre
column-points = Puntos
column-wins = Triunfos
column-draws = Empates
column-losses = Derrotas
scoring = Ganar da 3 puntos, y empatar, 1.
points = { $count ->
    [one] { $count } punto
   *[other] { $count } puntos
}
live-games = Duelos en curso
watch-game = Mirar el duelo de { versus }
last-games = Se están jugando los últimos duelos.
podium-heading = El podio
no-games = No se terminó ningún duelo.
show-screen = Mostrar la pantalla grande

tournament-start = Empezar
tournament-finish = Terminar
end-now = Terminar ahora mismo
end-now-effect = Los duelos en curso no contarán para nadie.
end-now-confirm = Sí, terminar
lock-door = Cerrar la puerta
unlock-door = Abrir la puerta
manage-players = Participantes
download-results = Descargar los resultados
run-again = Repetir el torneo
go-to-next = Ir al nuevo torneo
back-to-tournament = Volver al torneo
player-name = Nombre
remove-player = Quitar
remove-player-effect = Si tiene un duelo en curso, lo gana su rival. Puedes readmitir a esta persona después.
removed-heading = Fuera del torneo
restore-player = Readmitir
join-as-player = Unirme para jugar
controls-heading = Pasar los controles a otro dispositivo
controls-help = Cualquiera que tenga este enlace privado puede tomar los controles, así que no lo muestres en el proyector.
controls-reveal = Mostrar el enlace y su código QR
controls-question = ¿Tomar los controles en este dispositivo?
controls-effect = El dispositivo anterior solo podrá mostrar el torneo, y este enlace dejará de funcionar.
controls-confirm = Tomar los controles

tournament-join-heading = Únete al torneo
tournament-join-generated = Te daremos un nombre.
you-are = Eres { $name }
wait-start = ¡Ya estás dentro! Quien organiza empezará pronto el torneo.
wait-playing = Ya casi te toca. Esperando a que termine un duelo…
wait-fair = Esperando a otro rival, para que a todos les toque por igual…
wait-alone = Esperando a que alguien más pueda jugar…
wait-server = El servidor no puede empezar un duelo ahora. Seguimos intentando…
you-are-resting = Estás en pausa, así que no se te asignará rival.
you-were-slow = Tu rival reclamó la victoria en ese duelo, así que estás en pausa.
you-are-between = ¿Vamos con otro duelo?
you-are-playing = Ir a tu duelo
next-game = Siguiente duelo
rest = Hacer una pausa
your-place = Puesto { $number } de { $total }, con { points }
see-results = Ver los resultados
your-games = Tus duelos
game-won = Victoria contra { $name }
game-lost = Derrota contra { $name }
game-drawn = Empate con { $name }
game-void = Sin terminar, contra { $name }
tag-playing = jugando
tag-ready = en espera
tag-resting = en pausa

hint-tournament = Duelo de torneo, modo { variant }
hint-hurry = Juega pronto o podrías perder el duelo.
hint-claimed = { $name } tardó demasiado en jugar.
hint-forfeit = Quien organiza quitó a { $name }.
hint-void = El torneo terminó antes que este duelo.
no-result = Sin resultado
claim-heading = { $name } sigue sin jugar
claim-help = Puedes seguir esperando o reclamar la victoria.
claim = Reclamar la victoria

refused-tournament-game = Eso no se permite en un duelo de torneo.
refused-too-early = Aún no puedes reclamar la victoria.
refused-no-clock = La victoria solo se reclama en torneos.
refused-not-organiser = Solo quien organiza puede hacer eso.
refused-not-player = No te has unido a este torneo.
refused-no-player = Esa persona no está en el torneo.
refused-tournament-full = Este torneo está lleno.
refused-tournament-over = Este torneo ya terminó.
refused-tournament-not-over = Este torneo aún no ha terminado.
refused-removed = Quien organiza te quitó del torneo.
no-tournament-heading = Ese torneo no existe
no-tournament = No hay ningún torneo en este enlace. Puede que esté mal escrito o que el torneo haya expirado.
no-pin = No hay ningún torneo abierto con ese código. Puede que esté mal escrito, o que el torneo tenga la puerta cerrada o ya haya terminado. Si es el código de una sala, está incompleto.
field-not-in-range = El campo «{ $field }» debe ser un número entero del { $number } al { $total }.

## A tournament as a lesson

format-label = Formato
format-arena = Arena <small>un duelo tras otro</small>
format-all = Todos contra todos <small>ida y vuelta</small>
format-help = La arena es ideal para una fiesta o una clase numerosa. «Todos contra todos» muestra quién juega mejor en un grupo de hasta 24 personas o bots.
games-left = { $count ->
    [one] Queda { $count } duelo
   *[other] Quedan { $count } duelos
}
wait-others = Ya jugaste contra todos. Esperando a que terminen los demás…
cross-table = Tabla cruzada
cross-table-help = Cada fila muestra los puntos de una persona contra cada rival: primero con X y luego con O.
rule-card = { $variant ->
   *[classic] Ganas con tres en línea: en horizontal, en vertical o en diagonal.
    [vanish] Solo tienes tres fichas. Cuando pones la cuarta, la más antigua desaparece.
    [ultimate] La casilla en la que juegas manda a tu rival al tablero equivalente.
}

pause = Pausar
unpause = Continuar
paused = Quien organiza pausó todos los duelos.
organiser-controls = Controles de quien organiza
finish-effect = No empezarán más duelos, y esto no se puede deshacer. Los duelos en curso sí contarán.
finish-confirm = Sí, terminar
merge-label = Es la misma persona que
merge-effect = Seguirá jugando en su nuevo dispositivo con el nombre y los puntos de antes.
merge = Unir los dos registros
refused-has-played = El nuevo registro ya tiene un duelo.
add-computer = Añadir a la máquina como participante
add-computer-help = En «Todos contra todos» se enfrenta a cada participante. En la arena juega con quien se quede sin rival.
controls-qr = Código QR del enlace privado
delete-heading = Borrar este torneo
delete-effect = Los nombres y los duelos se borran al instante, y esto no se puede deshacer. Las ediciones anteriores o posteriores se eliminan por separado.
delete-confirm = Sí, borrarlo

not-you = ¿No eres { $name }?
not-you-effect = { $name } conserva todos sus puntos y puede volver a jugar en este dispositivo.
back-as = Soy { $name }

no-points = Nadie tiene puntos en la clasificación.
discuss = Comentar los duelos
game-count = { $count ->
    [one] { $count } duelo
   *[other] { $count } duelos
}
outcomes-heading = ¿Quién ganó?
outcomes-help = Aquí solo cuentan los duelos que se jugaron hasta el final.
mark-won = Ganó { $mark }
perfect-classic = Si nadie falla, todos los duelos acaban en empate.
perfect-vanish = Si nadie falla, X empieza en un lateral y gana siempre.
openings-heading = Resultados según la primera jugada
openings-help = Cada casilla muestra cuántos duelos empezaron ahí y cómo terminaron.
opening-result = { $caption }: victorias de X, { $first-score }; victorias de O, { $second-score }; empates, { $count }.
opening-wins = <small>Sin fallos:</small> gana X
opening-draws = <small>Sin fallos:</small> empate
talking-heading = Duelos para comentar
talk-comeback = La mayor remontada
talk-mistake = La jugada perdedora más común <small>{ game-count }</small>
talk-missed = Una victoria que se escapó
talk-quickest = La victoria más rápida
talk-longest = El duelo más largo
all-games = Todos los duelos
later-games = Duelos siguientes
game-number = Duelo { $number }
where-to-go = ¿Dónde debe jugar { $mark }?
column-game = Duelo
column-winner = Ganó
