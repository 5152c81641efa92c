### French. Model-translated: no native speaker has checked it. The reader is "tu".
###
### Glossary: tic-tac-toe = morpion, Classic = Classique, Vanish = Éphémère, move = coup, round = manche,
### match = partie, draw = manche nulle or nul, take-back = annulation, slip = étourderie,
### stalemate = manche bloquée, fork = fourchette, room = salon, seat = place, lobby = accueil, review = analyse, puzzle = défi,
### board = grille, square = case, edge = bord, line = ligne, row = rangée, mark = symbole, piece = pion,
### ringed = entouré, the computer = le robot (its name, Robot, needs no article), levels = Facile, Moyen, Corsé, Expert.
### Ultimate = Ultime, open and closed board = grille ouverte and fermée, chance = chances, proved = prouvé.
### Helper = assistant, piece that a player picks = pion, badge = badge, card = carte.
### Tournament = tournoi, game (one round in a tournament) = duel, organiser = l’organisation,
### to claim the win = réclamer la victoire, resting = en pause, place in the standings = rang.
### Where space is short, slip = oubli.
###
### A name never follows "de" or "que", which might need elision. No-break spaces go before : ! ? and inside « ».


## Langue

language-name = Français
language-label = Langue
language-note = Cette traduction a été faite par un modèle d’IA. Les corrections sont les bienvenues.


## Mots communs

site-name = Morpion
page-title = { $title } · { site-name }
site-preview = Classique, éphémère ou ultime, sur un téléphone, sur deux ou contre le robot. Sans compte, sans pub, sans limite de temps.
app-description = Joue sur un téléphone, sur deux ou contre le robot.
guides = Guides
rules = Règles
strategy = Stratégie
play = Jouer
start-new-game = Nouvelle partie
back-to-room = Retour au salon

unnamed-player = Joueur { $number }
namesake = ({ $number })
computer = Robot
player = { $name }
versus = { $first } contre { $second }

variant = { $variant ->
   *[classic] classique
    [vanish] éphémère
    [ultimate] ultime
}

square = { $square ->
    [top-left] en haut à gauche
    [top-middle] en haut au milieu
    [top-right] en haut à droite
    [middle-left] au milieu à gauche
   *[centre] centre
    [middle-right] au milieu à droite
    [bottom-left] en bas à gauche
    [bottom-middle] en bas au milieu
    [bottom-right] en bas à droite
}

on-square = { $square ->
    [top-left] en haut à gauche
    [top-middle] en haut au milieu
    [top-right] en haut à droite
    [middle-left] au milieu à gauche
   *[centre] au centre
    [middle-right] au milieu à droite
    [bottom-left] en bas à gauche
    [bottom-middle] en bas au milieu
    [bottom-right] en bas à droite
}

line = { $line ->
   *[top-row] rangée du haut
    [middle-row] rangée du milieu
    [bottom-row] rangée du bas
    [left-column] colonne de gauche
    [middle-column] colonne du milieu
    [right-column] colonne de droite
    [falling-diagonal] diagonale qui part d’en haut à gauche
    [rising-diagonal] diagonale qui part d’en haut à droite
}

move-count = { $count ->
    [one] { $count } coup
   *[other] { $count } coups
}

target-points = { $target ->
    [one] { $target } point
   *[other] { $target } points
}


## La grille, lue à voix haute

board = Grille
diagram = Grille.
diagram-empty = Vide.
full-stop = .
square-empty = { square }, vide
square-marked = { square-empty }, case marquée
square-taken = { square }, { $mark }
square-doomed = { square-taken }, prochain à disparaître
square-ageing = { $count ->
    [one] { square-taken }, le plus ancien
   *[other] { square-taken }, encore { $count } tours
}
square-winning = { square-taken }, ligne gagnante
worth-win = <spoken>{ $caption } : </spoken><b>Victoire</b> en { $count } <small>pour { $mark }</small>
worth-draw = <spoken>{ $caption } : </spoken><b>Nul</b> <small>pour { $mark }</small>
worth-loss = <spoken>{ $caption } : </spoken><b>Défaite</b> en { $count } <small>pour { $mark }</small>


## Règles

explore = Explorer<spoken> cette position : { $caption }</spoken>
learn-to-win = Apprendre à gagner
rules-preview = Les règles du morpion : classique, éphémère et ultime
rules-heading = Comment jouer
rules-lead = À tour de rôle, on joue dans une case. Aligne trois de tes symboles pour gagner la manche.
rules-classic-heading = Classique
rules-classic = La personne qui commence a les X, l’autre les O. On ne peut pas jouer dans une case déjà prise. Si les neuf cases sont remplies sans aucune ligne, la manche est nulle. Une ligne faite au neuvième coup gagne quand même.
rules-classic-win = X gagne : trois symboles alignés.
rules-classic-draw = Manche nulle : grille pleine, aucune ligne.
rules-lines-heading = Les huit lignes
rules-lines = Trois rangées, trois colonnes et deux diagonales.
rules-not-lines-heading = Ce qui n’est pas une ligne
rules-not-lines = Une ligne est droite et traverse toute la grille. Elle ne peut ni tourner dans un coin, ni se plier, ni sortir d’un côté pour revenir de l’autre.
rules-vanish-heading = Éphémère
rules-vanish = En classique, quand on joue bien des deux côtés, la manche est toujours nulle. En éphémère, tu ne gardes que trois pions : si tu en poses un quatrième, ton plus ancien quitte la grille. Les pions rapetissent en vieillissant, et les petits points sous chacun indiquent les tours qu’il lui reste. Celui qui va partir est entouré de pointillés.
rules-vanish-order = Il occupe encore sa case pendant que tu choisis : tu ne peux donc pas y jouer. Puis il part, ton nouveau pion se pose, et c’est seulement là que les lignes comptent.
rules-miscount-heading = La ligne qui trompe tout le monde
rules-miscount-before = À X de jouer. La colonne de gauche semble gagnante, mais le X en haut à gauche est entouré.
rules-miscount-after = X joue au milieu à gauche, et le X en haut à gauche s’en va. Cela fait deux pions alignés, pas trois, et O peut maintenant gagner sur la case marquée.
rules-stalemate = La grille n’est jamais pleine. Après 60 coups sans ligne, la manche est donc bloquée, ce qui compte comme un nul. Une ligne faite au 60e coup gagne.
rules-matches-heading = Les parties, et qui commence
rules-matches = Une partie se joue en 1, 2 ou 3 points. Une manche gagnée rapporte un point, une manche nulle ne rapporte rien. Après un nul en classique, un bouton lance la manche suivante en éphémère, en gardant le score.
rules-openers = Le Joueur 1 commence la première manche, puis vous commencez tour à tour. Tu peux aussi choisir « { opener-loser } » à l’accueil : qui perd une manche commence la suivante, on alterne après un nul, et qui perd la partie commence la revanche. Contre le robot, c’est toujours tour à tour. Quand c’est tour à tour, les revanches commencent aussi tour à tour.
rules-colours = Qui commence a toujours les X : ton symbole change donc d’une manche à l’autre. Ta couleur, elle, reste la même.
rules-child-heading = Jouer avec un enfant
rules-piece = <b>Choisis un pion.</b> Touche ta carte au-dessus de la grille, puis choisis un animal ou une forme. Tu gardes ce pion à chaque manche, peu importe qui commence. L’appareil le retient avec ton nom.
rules-helper = <b>L’assistant</b> se trouve sur la même carte, quand tu joues sur un seul écran ou contre le robot. Au tour de la personne qu’il aide, il montre une case gagnante ou à bloquer.
rules-takebacks-heading = Annuler un coup
rules-takebacks-people = <b>À deux</b>, tu as 2,5 secondes pour annuler un coup joué par erreur, même s’il a terminé la partie. Demande d’abord à ton adversaire. Une fois son coup joué, il est trop tard. Si 2,5 secondes ne suffisent pas, choisis l’annulation « Sans chrono » à l’accueil : elle reste possible jusqu’au coup suivant.
rules-takebacks-computer = <b>Contre le robot</b>, le bouton « { undo } » est toujours là. Chaque appui retire ton coup et la réponse du robot. Le résultat indique combien de fois tu l’as utilisé.
rules-slips-heading = Les étourderies
rules-slips = Une étourderie, c’est rater un coup qui gagnait tout de suite, ou laisser ton adversaire gagner au coup suivant alors que tu pouvais l’en empêcher. Le bilan compte les étourderies de chaque camp, et l’analyse montre la case qu’il fallait jouer. Un coup annulé n’est pas une étourderie.
rules-computer-heading = Le robot
rules-easy-heading = Facile
rules-easy = Oublie souvent de gagner ou de bloquer. <b>C’est le niveau pour apprendre</b> : sans étourderie, tu gagneras la plupart des manches.
rules-medium-heading = Moyen
rules-medium = Ne fait aucune étourderie, mais ne prévoit rien. Bats-le avec une <a>fourchette</a>.
rules-tough-heading = Corsé
rules-tough = Calcule quatre coups à l’avance, en comptant les tiens et les siens. Il voit venir une fourchette, mais pas le coup qui la prépare.
rules-hard-heading = Expert
rules-hard = Joue à la perfection. En classique, il est imbattable. En éphémère, qui commence peut gagner à coup sûr : le robot gagne donc toutes les manches qu’il commence, et perd si tu commences et joues parfaitement.
rules-ways-heading = Les façons de jouer
rules-paper-heading = Sur papier
rules-paper = Trace deux traits verticaux et deux horizontaux. En éphémère, prends trois pièces de monnaie par personne, et déplace toujours vers une case vide celle qui est en place depuis le plus longtemps.
rules-one-phone-heading = Sur un téléphone
rules-one-phone = Choisis « À deux », puis passez-vous le téléphone.
rules-two-devices-heading = Sur deux appareils
rules-two-devices = Choisis « À distance », puis envoie le lien ou montre le QR code. Une partie sur un seul téléphone peut passer sur deux à tout moment, avec « { play-on-two } » dans son menu.
rules-keyboard-heading = Au clavier
rules-keyboard = Va sur la grille avec Tab. Tape ensuite un chiffre de 1 à 9, en comptant depuis la case en haut à gauche, dans le sens de la lecture, ou déplace-toi avec les flèches et joue avec Entrée. La touche U annule le coup.
rules-questions-heading = Questions
rules-first-player-question = Peut-on toujours gagner en commençant ?
rules-first-player-answer = Pas en classique, où un jeu parfait mène au nul. En éphémère, oui, mais il faut 13 coups, et peu de gens les trouvent.
rules-time-question = Le temps est-il limité ?
rules-time-answer = Pas dans une partie : on ne perd jamais parce qu’on attend ou que la connexion est coupée. En tournoi, ton adversaire peut réclamer la victoire si tu ne joues pas pendant une minute (deux en mode ultime).
rules-closed-question = J’ai fermé la page. Ma partie a disparu ?
rules-closed-answer = Non. Rouvre le lien dans le même navigateur, ou touche « { own-games } » à l’accueil.
rules-watching-question = Pourquoi je peux seulement regarder ?
rules-watching-answer = Une place appartient à un seul navigateur, et celui d’une appli de messagerie compte comme un autre. Utilise « { private-heading } » dans le premier, ou demande à la personne qui a créé le salon de libérer la deuxième place.
rules-offline-question = Ça marche hors ligne ?
rules-offline-yes = Oui. Le jeu est maintenant dans ce navigateur : tu peux jouer sans connexion, sur un téléphone ou contre le robot. Ajoute-le à ton écran d’accueil pour l’avoir sous la main. Seuls les tournois et les parties sur deux appareils ont besoin du serveur.
rules-offline-iphone = Sur un iPhone ou un iPad, le jeu ajouté à ton écran d’accueil garde ses propres parties, séparées de celles de Safari. Ouvre-le une fois avec une connexion, pour qu’il marche aussi hors ligne.
rules-offline-no = Pas dans ce navigateur, à cette adresse. Pour jouer hors ligne, il faut une adresse sécurisée (https), JavaScript et un navigateur qui laisse le jeu garder ses fichiers.
rules-kept-heading = Ce qui est conservé
rules-kept-on-device = <b>Sur ton appareil</b>, deux cookies : un nombre tiré au hasard qui représente ton navigateur, et tes derniers choix, noms et pions. Le navigateur retient aussi si tu as coupé le son, et un cookie garde ta langue si tu en choisis une.
rules-kept-progress = <b>Si tu tentes des défis ou joues contre le robot</b>, un autre cookie retient tes résultats. <a>La page des défis</a> dit ce qu’il contient et permet de l’effacer.
rules-kept-offline = <b>Pour jouer hors ligne</b>, le navigateur garde le jeu lui-même, tes derniers choix, une copie, prise sur le serveur, de tes parties récentes sur un téléphone ou contre le robot, et jusqu’à 50 parties commencées sur l’appareil. Au-delà de 50, la plus ancienne des parties terminées s’efface en premier. Les parties commencées sur l’appareil ne sont jamais stockées sur le serveur. Effacer les données de ce site les supprime, et Safari peut aussi le faire après une semaine sans visite, sauf si le jeu est sur ton écran d’accueil. Si la connexion se coupe pendant une partie du serveur, ce que tu joues hors ligne lui est envoyé ensuite.
rules-kept-tournament = <b>Pour un tournoi</b>, le serveur garde aussi les noms des personnes qui y jouent, les nombres tirés au hasard pour leurs navigateurs et leurs duels, aussi longtemps qu’il garde un salon.
rules-kept-on-server = <b>Sur le serveur</b>, les réglages, les noms, les coups et les scores de chaque salon, avec les nombres tirés au hasard pour les navigateurs qui y ont eu une place, et leurs liens privés. La page du salon dit combien de temps il est conservé. Ensuite, il est supprimé. Il n’y a ni compte ni traceur, et rien n’est envoyé à un autre site.


## Stratégie

explore-any = Explorer les positions
strategy-preview = Comment gagner au morpion
strategy-heading = Comment gagner
strategy-title = { strategy } : { variant-summary }
strategy-lead = Gagne si tu peux. Bloque s’il le faut. Sinon, essaie de créer deux menaces à la fois.
strategy-squares-heading = Les meilleures cases
strategy-squares = Le centre est sur quatre lignes, un coin sur trois, et un bord sur deux seulement. En classique, commence donc au centre, puis prends un coin. Garde les bords en dernier recours. Si les deux camps jouent parfaitement, la manche est nulle.
strategy-blocking-heading = Bloquer
strategy-blocking = Avant chaque coup, regarde si ton adversaire a deux symboles sur une ligne dont la troisième case est vide.
strategy-block = À O de jouer. X a deux symboles sur une diagonale : O doit jouer en bas à gauche. Tout autre coup perd.
strategy-forks-heading = Préparer une fourchette
strategy-forks = Une fourchette, c’est deux menaces à la fois. Ton adversaire ne peut en bloquer qu’une : la plupart des manches se gagnent ainsi.
strategy-fork-start = X a pris le centre, et O seulement un bord. X prend un coin, ce qui oblige O à bloquer.
strategy-fork-join = O a bloqué. X cherche maintenant une case où deux lignes se croisent. Les deux cases marquées conviennent.
strategy-fork-made = Fourchette ! X menace les deux cases marquées, et O ne peut en bloquer qu’une.
strategy-second-heading = Jouer en deuxième
strategy-second = En classique, tu peux toujours obtenir le nul. Prends le centre s’il est libre, sinon un coin. Ensuite, fais la première chose possible dans cette liste.
strategy-step-win = Fais une ligne.
strategy-step-block = Bloque ton adversaire si deux de ses symboles sont alignés.
strategy-step-force = Aligne toi-même deux symboles, mais seulement si la case où ton adversaire devra bloquer ne lui offre pas de fourchette.
strategy-step-fork = Prends une case où ton adversaire pourrait faire une fourchette. S’il n’y en a pas, joue où tu veux.
strategy-answer-centre = Si X commence au centre, prends un coin. Un bord fait perdre.
strategy-answer-corner = Si X commence dans un coin, prends le centre. Tout le reste fait perdre.
strategy-answer-edge = Si X commence sur un bord, prends le centre, là aussi.
strategy-corner-and-edge = X pourrait faire une fourchette en haut à droite. Chaque case marquée l’oblige à bloquer là où c’est sans danger. Jouer en bas à gauche l’obligerait à bloquer en haut à droite, et ce serait la fourchette.
strategy-opposite-corners = Contre deux coins opposés, prends un bord. Si tu prenais un coin, X ferait une fourchette en bloquant.
strategy-vanish = Les pions qui n’ont plus qu’un petit point vont partir : imagine la grille sans eux. Chaque idée ci-dessous a son défi.
strategy-decoy-heading = Seuls tes deux derniers pions comptent
strategy-decoy = Ton pion entouré part avant que le nouveau se pose. Il ne peut donc pas faire partie de ta ligne.
strategy-decoy-puzzle = À X de jouer. La case marquée semble gagnante, mais cette ligne a besoin du X entouré. Trouve le vrai coup gagnant.
strategy-false-threat-heading = Il y a de fausses menaces
strategy-false-threat = C’est pareil pour ton adversaire, dès que ses trois pions sont sur la grille. Deux pions alignés ne menacent alors rien si l’un d’eux est son plus ancien. Ne gaspille pas un coup à les bloquer. Tant que ton adversaire n’a que deux pions, aucun ne part, et tu dois bloquer.
strategy-false-threat-puzzle = À X de jouer. O semble menacer la case marquée, mais le O en haut à droite partira avant. Profites-en pour gagner.
strategy-opening-heading = Commence sur un bord
strategy-opening = En éphémère, commence sur un bord, pas au centre. Ensuite, à chaque coup, pense aux trois idées ci-dessus, que tu aies les X ou les O.
solve-it = Résoudre<spoken> : { $caption }</spoken>
strategy-vanish-opening = Seul un bord gagne à coup sûr, en 13 coups. Le centre et les coins mènent au nul.
strategy-trap-heading = Le piège du mode éphémère
strategy-trap = Avant chaque coup, demande-toi quel pion va partir, et s’il bloque une ligne.
strategy-trap-seen = À O de jouer. Le X du centre est le plus ancien : la colonne du milieu n’est donc pas une menace. O joue en bas à droite.
strategy-trap-set = Seul le X entouré bloque la diagonale, et il partira, quoi que X joue.
strategy-trap-sprung = X a tenté la colonne, le centre s’est libéré, et O y a joué le coup gagnant.


## Accueil

lobby-prompt = Touche une case
starting = Démarrage…
still-starting = Le salon arrive.
starting-slowly = Toujours rien…
opponent-label = Qui joue
opponent-friend = À deux <small>sur un seul écran</small>
opponent-link = À distance <small>sur un autre appareil</small>
opponent-computer = Robot <small>de facile à expert</small>
variant-label = Règles
variant-choice = { $variant ->
   *[classic] Classique <small>3 pions alignés</small>
    [vanish] Éphémère <small>3 pions par camp</small>
    [ultimate] Ultime <small>9 grilles</small>
}
target-label = Points pour gagner
target-choice = { $target }
level-label = Niveau du robot
level-choice = { $level ->
    [easy] Facile
   *[medium] Moyen
    [tough] Corsé
    [hard] Expert
}
step-choice = Niveau { $number }
step-beaten = { step-choice }, battu
step-suggested = À battre ensuite : niveau { $number } sur 10
name-label = Nom du Joueur { $number }
name-prompt = Nom
settings-label = Plus d’options
variant-summary = { $variant ->
   *[classic] Classique
    [vanish] Éphémère
    [ultimate] Ultime
}
target-summary = En { target-points }
opener-summary = Qui perd commence
first-summary = Le robot commence
takeback-summary = Annulation sans chrono
opener-label = Qui commence
first-you = Toi
opener-alternate = Tour à tour
opener-loser = Camp perdant
takeback-label = Annulation
takeback-timed = Avec chrono <small>2,5 secondes</small>
takeback-untimed = Sans chrono <small>jusqu’au coup suivant</small>
badges-heading = Tes badges
beaten-in = Niveaux battus en { variant } :
held-hard = Trois nuls contre Expert
own-games = Tes parties
games-due = Tes parties. En attente de ton coup : { $count }
games-waiting = En attente
games-finished = Terminées
games-none = Ce navigateur n’a pas encore de parties.
just-now = à l’instant
minutes-ago = { $count ->
    [one] il y a { $count } minute
   *[other] il y a { $count } minutes
}
hours-ago = { $count ->
    [one] il y a { $count } heure
   *[other] il y a { $count } heures
}
days-ago = { $count ->
    [one] il y a { $count } jour
   *[other] il y a { $count } jours
}
record-heading = Manches contre le robot
record-won = Gagnées
record-lost = Perdues
listed-your-move = À toi de jouer
listed-waiting = En attente d’adversaire
forget-label = Retirer { versus } de cette liste
forget-effect = La partie quitte cette liste, mais son lien marche toujours.
forget-confirm = Retirer
lobby-promise = Sans compte, ni pub, ni limite de temps.

code-label = Rejoindre avec un code ou un lien
code-example = K7MQ-4XWD-2HNP
code-submit = Entrer
find-heading = Rejoindre un jeu
find-help = Le code d’un tournoi a 6 caractères, lettres et chiffres, et celui d’un salon en a 12. Tu peux aussi coller le lien entier.


## Lien privé

resume-title = Continuer ici
resume-preview-title = Un lien privé de morpion
resume-preview = Ouvre-le sur l’appareil où tu veux jouer.
resume-heading = Continuer sur cet appareil ?
resume-one-seat = La place qu’occupe { $name } dans la partie { versus } passera sur cet appareil.
resume-both-seats = Les deux places de la partie { versus } passeront sur cet appareil.
resume-effect = Sur l’ancien, on pourra seulement regarder, et ce lien ne marchera plus.
resume-own = Cette place est déjà sur cet appareil. Ouvre le lien sur l’autre.
resume-opponents = Ce lien privé appartient à { $name }, et tu as l’autre place. Tu aurais les deux, et { $name } pourrait seulement regarder.
resume-confirm = Continuer ici
resume-decline = Juste regarder
resume-cancel = Ne rien changer


## Salon : titre et aperçu

title-invited = On t’invite
title-your-turn = À toi de jouer
title-turn-of = À { $name } de jouer
title-round-over = Manche terminée
title-match-over = Partie terminée
invitation-preview-title = { $name } t’invite à jouer au morpion
invitation-preview-unnamed = On t’invite à jouer au morpion
invitation-preview = { settings }. Ouvre le lien et touche « { join } ». Pas besoin de compte.
turn-preview-title = C’est à { $name } de jouer
turn-preview = Morpion, { versus }. Ouvre le lien pour continuer.
match-preview-title = Morpion : { versus }
match-preview = { settings }. Ouvre le lien pour regarder. Pas besoin de compte.


## Salon : au-dessus de la grille

score-label = , { $mark }, score
tag-you = toi
tag-away = pas là
tag-open = libre
level-tag = { $level ->
    [easy] facile
   *[medium] moyen
    [tough] corsé
    [hard] expert
}
step-tag = niv. { $number }
round-number = Manche { $number }
draw-count = { $count ->
    [one] { $count } nul
   *[other] { $count } nuls
}

your-turn = À toi de jouer<spoken>, avec les { $mark }</spoken>
turn-of = À { $name } de jouer<spoken>, avec les { $mark }</spoken>
you-win = Tu as gagné !
wins = { $name } a gagné !
you-win-match = Tu gagnes la partie !
wins-match = { $name } gagne la partie
a-draw = Manche nulle
stalemate = Manche bloquée

you-miscounted = Tu comptais sur le pion disparu.
miscounted = { $name } comptait sur le pion disparu.
hint-unseated = Tu n’as plus de place ici.
hint-invited = On t’invite. Touche { join }, plus bas.
hint-tap-to-join = Joue une case pour rejoindre la partie.
hint-freed = { $name } jouait ici. Touche { join }.
hint-predecessor = Tu remplaces { $name }, avec son score.
hint-watching = Tu regardes la partie.
hint-waiting = En attente. Invite quelqu’un ci-dessous.
hint-guest-gone = { $name } ne joue plus. Invite quelqu’un.
hint-ring = Le pion entouré disparaît à ce coup.
hint-helper-win = L’assistant a trouvé une case gagnante.
hint-helper-block = L’assistant te dit : bloque cette case.
hint-helper-board = L’assistant te dit : gagne cette grille.
hint-helper-danger = Attention : une case marquée fait perdre.
hint-away = Ton adversaire est hors ligne.
resigned = { $name } a abandonné.
settings = Partie en { target-points }, mode { variant }

tap-occupied = Choisis une case vide.
tap-round-over = La manche est terminée.
tap-astray = Le jeu a changé entre-temps.
wait-for-turn = Attends ton tour.
ringed = Case prise : libre après ton coup.
wait-for-computer = Attends le coup du robot.

mute = Couper le son
undo = Annuler
resign = Abandonner
resign-effect = Tu perds cette manche.
resign-effect-one-phone = La personne qui doit jouer perd cette manche.
resign-confirm = Oui, abandonner
take-back = Annuler le coup <small>demande à ton adversaire</small>


## Salon : sa propre carte

card-action = . Choisir un pion ou changer de nom
piece-heading = Choisis un pion
piece = { $piece ->
   *[cat] Chat
    [dog] Chien
    [rabbit] Lapin
    [fox] Renard
    [owl] Hibou
    [frog] Grenouille
    [otter] Loutre
    [fish] Poisson
    [star] Étoile
    [heart] Cœur
    [moon] Lune
    [sun] Soleil
}
piece-none = X et O
helper = Assistant
helper-help = Montre une case gagnante ou à bloquer. Tout le monde le voit, et une partie avec l’assistant ne rapporte pas de badge.
helper-is-on = , assistant activé
done = Terminé


## Salon : annonces vocales

say-round = Manche { $number }, mode { variant }.
say-taken-back = Coup annulé.
say-played = { $name } a joué { $mark } { on-square }.
say-vanished = Le { $mark } { on-square } a disparu.
say-your-turn = À toi de jouer, avec les { $mark }.
say-turn-of = À { $name } de jouer, avec les { $mark }.
say-doomed = Le { $mark } { on-square } est le prochain à disparaître.
say-round-won = { $name } gagne la manche avec la { line }.
say-match-won = { $name } gagne la partie avec la { line }.
say-draw = Manche nulle.
say-stalemate = Manche bloquée : 60 coups sans ligne.
say-score = { $first } : { $first-score }, { $second } : { $second-score }.
say-unseated = Tu n’as plus de place.
say-seat-open = La deuxième place est libre.
say-guest-gone = { $name } n’est plus dans la partie.
say-one-device = Vous jouez à deux sur cet appareil.
say-here = { $name } est là.
say-away = { $name } est hors ligne.


## Salon : résultats

verdict-won = { $name } a gagné
verdict-drawn = nulle
verdict-stalemate = bloquée
round-result = Manche { $number } : { $verdict }
round-link = Manche { $number }<spoken> : { $verdict }</spoken>
last-round = <small>Manche précédente :</small> { $verdict }
last-match = <small>Partie précédente :</small> { $verdict }
ended-in-line = Trois symboles alignés au coup { $number }.
ended-full = Grille pleine, aucune ligne.
ended-long = 60 coups, donc manche nulle.
takebacks-used = { $count ->
    [one] { $count } annulation.
   *[other] { $count } annulations.
}
review = Analyse
next-round = Manche suivante
next-round-in = { $variant ->
   *[classic] Revenir en classique
    [vanish] Essayer en éphémère
    [ultimate] Essayer en ultime
}
rematch = Revanche
next-level = Passer au niveau { level-choice }
next-step = Passer au niveau { $number }
classic-mastered = Trois nuls contre le niveau Expert, ça vaut un badge ! En classique, personne ne peut faire mieux. En éphémère, on peut le battre.
find-better-move = Trouver un meilleur coup
find-the-finish = Rejouer les coups gagnants
rematch-in = Passer en { variant }
total-score = Score
total-slips = Étourderies
total-takebacks = Annulations
total-draws = Nuls
review-a-round = Analyser une manche
matches-won = <small>Parties gagnées</small> { $first } : { $first-score }, { $second } : { $second-score }
result-shared = Morpion : { $first } : { $first-score }, { $second } : { $second-score }. Regarde comment la manche s’est passée :


## Salon : places et partage

invites-you = { $name } t’invite à jouer
join-again = Tu n’as plus de place. Tu veux revenir ?
your-name = Ton nom
known-names = Noms récents
are-you = Es-tu { $name } ?
yes = Oui
name-if-not = Sinon, ton nom
join = Rejoindre
unseated-heading = Tu n’as plus de place
unseated-host = Ta place est passée sur un autre appareil. Pour la ramener ici, utilise « { private-heading } » là-bas.
unseated-guest = Ta place a été libérée, ou elle est passée sur un autre appareil. Tu peux toujours regarder.
watching-heading = Tu regardes la partie
are-you-host = Si tu es { $name }, ouvre ce lien dans le navigateur où tu as commencé.
are-you-player = Si l’une des deux est la tienne, ouvre ce lien dans le navigateur où tu as commencé, ou ouvre ici ton lien privé.
watching-one-phone = Cette partie se joue sur un seul téléphone. Pour la rejoindre, demande à { $name } de toucher « { play-on-two } » dans le menu.
watching-full = Les deux places sont prises, par { $first } et { $second }.
watching-computer = { $name } joue contre le robot.
start-own-game = Lancer ta propre partie

ask-name = Qui invite ? Écris ton nom.
skip = Passer
invite-heading = Inviter quelqu’un
share-heading = Partager ce salon
show-qr = QR code
qr-code = QR code du lien du salon
share = Partager
copy = Copier
copy-link = Copier le lien
copied = Copié
room-code = Code du salon
link-is-local = Ce lien ne marche que sur cet ordinateur. Pour inviter quelqu’un sur un téléphone, lance le jeu à l’adresse réseau de cet ordinateur, comme 192.168.1.7, au lieu de localhost.
play-on-one = Jouer plutôt sur ce seul appareil
is-it-still = Est-ce toujours { $name } qui joue ?
someone-else = Non, quelqu’un d’autre
play-on-two = Jouer sur deux appareils
play-on-two-effect = La place qu’occupe { $name } se libère, et tu reçois un lien à envoyer. Le score ne change pas.
play-on-two-confirm = Oui, libérer la place
menu = Menu
face-to-face = Face à face
face-to-face-help = Pour un appareil posé à plat entre vous. Le côté opposé est tourné vers la deuxième personne.
rename = Valider
nudge = Dire à { $name } de jouer
nudge-text = À toi de jouer au morpion, { $name } !
nudge-result = Dire le résultat à { $name }
nudge-result-text = Notre manche de morpion est finie, { $name } !
go-to-next-game = Partie suivante
reopen-heading = Libérer la deuxième place
reopen-effect = { $name } perd sa place. Ensuite, invite qui tu veux, ou joue sur ce seul appareil.
reopen-confirm = Oui, libérer la place
leave-heading = Quitter cette partie
leave-effect = Le score ne change pas, et toute personne qui a le lien peut prendre ta place.
leave-confirm = Oui, quitter
private-heading = Changer d’appareil
private-help = Ouvre ce lien privé sur l’autre appareil, ou colle-le à l’accueil de l’appli installée. Toute personne qui a ce lien peut prendre ta place.
private-is-local = Sur un autre appareil, remplace localhost par l’adresse réseau de cet ordinateur.
copy-private-link = Copier le lien privé

cookies-notice = Cookies bloqués ? Regarde ci-dessous.
cookies-heading = Les cookies semblent bloqués
cookies-help = Le jeu reconnaît ta place grâce à un cookie, et ce navigateur n’en a renvoyé aucun. Autorise les cookies pour ce site, ou change de navigateur. En attendant, tu peux seulement regarder.
follow-again = Suivre à nouveau la partie
pause-updates = Suspendre l’actualisation automatique

kept = Ce salon est conservé { $time } après son dernier changement.
kept-in-memory = Ce salon est conservé { $time } après son dernier changement, ou jusqu’au redémarrage du serveur.
days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
}
hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
}
minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
}
seconds = { $count ->
    [one] { $count } seconde
   *[other] { $count } secondes
}


## Salon : connexion

reconnecting = Reconnexion…
connected = Connexion établie.
no-answer = Pas encore de réponse. On réessaie…
taps-wait = Patiente, ta dernière action est sans réponse.
not-delivered = Ce n’est pas passé. Réessaie.
taps-dropped = Les coups suivants n’ont pas été joués.
link-copied = Lien copié.
signed-out = Session fermée ? Touche pour recharger.


## Hors ligne

ready-offline = Le jeu marche hors ligne
lobby-offline = Hors ligne. Tu peux jouer sur l’appareil.
lobby-online = La connexion est revenue.
opponent-link-offline = À distance <small>connexion nécessaire</small>
listed-on-device = { $caption } · sur cet appareil
forget-effect-on-device = La partie n’existe que sur cet appareil : elle sera effacée.
hint-on-device = Sur cet appareil : { target-points }, { variant }
kept-on-device = Cette partie n’est conservée que sur cet appareil. On ne peut donc pas la partager.
playing-offline = Tu joues hors ligne
kept-apart = Le serveur n’a pas pu reprendre la partie. Elle n’est plus conservée que sur cet appareil.
unreachable-heading = Pas de connexion
unreachable = Le serveur du jeu ne répond pas. Cette page reprendra toute seule dès qu’il répondra.
needs-connection = Pour jouer avec quelqu’un sur un autre appareil, il faut une connexion.
not-on-device-heading = Pas sur cet appareil
not-on-device = Les parties hors ligne restent sur l’appareil où elles ont été jouées. Si c’est celui-ci, recharge la page, à moins que la partie ait été retirée.
cannot-keep = Cet appareil ne peut pas garder les parties : son stockage est plein, désactivé ou illisible.
crashed = Le jeu a rencontré une erreur interne. Rien n’a donc changé. Réessaie.


## Défis

puzzles = Défis
puzzles-preview = Des défis de morpion : un par jour, et de l’entraînement à volonté
daily-heading = Le défi du jour
daily-ultimate = { daily-heading } : { rules-ultimate-heading }
daily-solved = Défi réussi. Il y en aura un autre demain.
daily-play = Ouvrir le défi du jour
daily-help = Celui du lundi est le plus facile, celui du dimanche le plus dur.
weekday = { $weekday ->
   *[0] lun.
    [1] mar.
    [2] mer.
    [3] jeu.
    [4] ven.
    [5] sam.
    [6] dim.
}
today = Aujourd’hui
calendar-date = { $day ->
    [one] { $day }er
   *[other] { $day }
} { $month ->
   *[1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
    [12] décembre
} { $year }
day-solved = { $caption }<spoken>, défi réussi</spoken>
day-helped = { $caption }<spoken>, défi réussi avec de l’aide</spoken>
count-clean = { $count ->
    [one] <b>{ $count }</b> réussi sans aide
   *[other] <b>{ $count }</b> réussis sans aide
}
count-helped = { $count ->
    [one] <b>{ $count }</b> réussi avec de l’aide
   *[other] <b>{ $count }</b> réussis avec de l’aide
}
practice-heading = Entraînement
practice-help = Le bouton en surbrillance indique ton niveau. Il monte quand tu réussis sans aide, et descend quand tu te trompes.
practice-variant = { variant-summary } : gagne en…
practice-length = <spoken>{ variant-summary } : gagne en </spoken>{ $count }
mistakes-heading = Tes propres erreurs
mistakes-help = Après une manche que tu as perdue ou que tu aurais pu gagner, touche « { find-better-move } ». Cet appareil garde tes 20 dernières erreurs jusqu’à ce que tu les corriges. En mode { rules-ultimate-heading }, touche « { try-again } » en revoyant la manche. Il en garde cinq.
clear-mistakes = Effacer ces erreurs
clear-mistakes-effect = Elles quittent cette liste pour de bon.
progress-heading = Ce que cet appareil retient
progress-kept = Un cookie garde les défis que tu as réussis, tes niveaux d’entraînement, tes erreurs à corriger et tes badges. Le serveur n’en conserve rien. Le même cookie compte tes manches contre le robot.
clear-confirm = Tout effacer

puzzle-heading = Défi <small>{ variant }</small>
puzzle-of-day = Défi du jour <small>{ $date }, { variant }</small>
puzzle-of-your-own = Le tournant <small>{ variant }</small>
all-puzzles = Tous les défis
challenge-win = Peux-tu gagner en { move-count } avec les { $mark } ?
challenge-draw = Peux-tu obtenir le nul avec les { $mark } ?
puzzle-preview = Un défi de morpion, en mode { variant }. Ouvre le lien et joue ton coup.
goal-win = { $mark } : gagne en { move-count }
goal-draw = Obtiens le nul avec { $mark }
goal-better = { $mark } : trouve un bon coup
puzzle-solved = Défi réussi !
puzzle-told = Voilà la solution
puzzle-wrong = Pas cette case
puzzle-help = « Gagne en 3 coups », c’est ton coup, la réponse, puis ton coup gagnant. Seule la victoire la plus rapide compte.

puzzle-counting = On compte tes coups et ceux de ton adversaire.
puzzle-one-move = Trouve un coup qui ne fait pas perdre.
puzzle-ages = Les petits points sous chaque pion indiquent les tours qu’il lui reste.
puzzle-reply = Bien joué ! { $mark } a répondu { on-square }.
puzzle-answer = La solution est { on-square }. Joue cette case.
solved-win = C’est la victoire la plus rapide.
solved-draw = Ce coup assure le nul.
told-not-counted = La solution a été montrée : le défi ne compte pas comme réussi.
solved-already = Tu as déjà réussi ce défi. Tu peux le rejouer.
wrong-but-wins = Ça gagne aussi, mais en { move-count }. Il y a plus rapide.
wrong-miscounted = Ton pion entouré a disparu : pas de ligne. { $mark } répond { on-square }.
wrong-loses-now = { $mark } répond { on-square } et gagne.
wrong-loses = { $mark } répond { on-square }, et peut ensuite gagner à coup sûr.
wrong-draws = { $mark } répond { on-square } et obtient le nul.
idea-finish = Tu peux faire une ligne dès ce coup.
idea-block = Ton adversaire va faire une ligne. Bloque-la d’abord.
idea-defend = Ne laisse à ton adversaire aucun moyen de gagner à coup sûr.
idea-fork = Crée deux menaces à la fois.
idea-unstoppable = Prépare une ligne imparable. Un pion qui s’en va ne bloque rien.
idea-force = Crée une menace qui ne laisse qu’une seule réponse.
idea-quiet = Ce coup ne menace encore rien. Imagine la grille sans les plus vieux pions.
puzzle-any-good = Tout coup presque aussi bon que le meilleur convient.
solved-better = C’est un bon coup.
wrong-weaker = Il y a un coup plus fort.
puzzle-reply-in = Bien joué ! { $mark } a répondu : { place }.
puzzle-answer-in = Joue sur l’ampoule : { place }.
wrong-loses-in = { $mark } répond et gagne : { place }.
wrong-escapes = { $mark } résiste trop longtemps : { place }.
idea-board = Cherche dans la { board-name }.
idea-capture = Le coup gagne une petite grille.
idea-sending = Le coup ne gagne aucune grille. Où chaque case envoie-t-elle ton adversaire ?

show-hint = Indice
show-answer = Voir la solution
try-again = Réessayer
next-puzzle = Défi suivant
share-puzzle = Partager ce défi
mistake-kept = Cet appareil le garde <a>avec tes défis</a> jusqu’à ce que tu le réussisses.
boast-heading = Dis-le à quelqu’un
boast = J’ai réussi sans aide le défi de morpion du { $date } : gagner en { move-count }. Et toi ?
boast-helped = J’ai réussi avec un peu d’aide le défi de morpion du { $date } : gagner en { move-count }. Et toi, tu y arrives sans aide ?
boast-date-ultimate = { $date } ({ rules-ultimate-heading })


## Analyse

review-title = Analyse, coup { $number }
review-preview-title = L’analyse d’une manche de morpion
review-preview = Revois-la coup par coup et découvre ce que valait chaque case.
review-heading = Analyse <small>{ variant }, coup { $number } sur { $total }</small>
mark-wins = <spoken>{ $mark } </spoken>gagne
mark-to-move = <spoken>{ $mark } </spoken>doit jouer
side = <spoken>{ $mark } : </spoken>{ $name }
round-damaged = Ce lien est en partie abîmé : impossible d’afficher la suite de la manche. Redemande le lien.
slip-by = { $slip ->
   *[missed-win] Étourderie : { $name } pouvait gagner { on-square }.
    [allowed-win] Étourderie : { $name } devait bloquer { on-square }.
}
turning-here = Le dernier coup a été le tournant.
outlook-win = { $name } peut forcer la victoire en { move-count }.
outlook-loss = Même en jouant au mieux, { $name } perd en { move-count }.
outlook-draw = Si personne ne se trompe, la manche est nulle.
outlook-over = Reviens en arrière pour voir les autres possibilités.
stepper = Revoir la manche coup par coup
step-start = Début
step-back = Coup précédent
step-forward = Coup suivant
step-end = Fin
what-if = Et si… ?
back-to-round = Retour à la manche

play-on-heading = Continuer à partir d’ici
play-on-help = Prends les { $mark } et continue contre le robot. Choisis son niveau :

turning-heading = Le tournant
turning-win-to-loss = Au coup { $number }, { $name } a joué { on-square }, ce qui a offert la victoire à { $other }.
turning-win-to-draw = Au coup { $number }, { $name } a joué { on-square } et a laissé filer une victoire assurée.
turning-draw-to-loss = Au coup { $number }, { $name } a joué { on-square }. Dès lors, { $other } pouvait gagner à coup sûr.
better-won-for = En jouant { on-square }, { $name } aurait gagné.
better-won = Il fallait jouer { on-square } pour gagner.
better-drew = Jouer { on-square } aurait assuré le nul.
turning-show = Voir ce moment
no-turning-heading = Pas de tournant
no-turning-won = Personne n’a laissé filer un nul ou une victoire. X pouvait gagner à coup sûr dès le début.
no-turning-drawn = Personne n’a laissé filer un nul ou une victoire. Bravo à vous deux !
no-turning-given = Depuis la position où le jeu a commencé, personne n’a laissé filer un nul ou une victoire.
no-turning-yet-heading = Pas encore de tournant
no-turning-yet = Personne n’a rien laissé filer. Touche une case pour l’essayer.

moves-heading = Les coups
listed-move = <spoken>{ $mark }, </spoken>{ square }
listed-turning-point = tournant
listed-slip-tag = oubli
listed-slip = { $slip ->
   *[missed-win] Étourderie : victoire ratée { on-square }
    [allowed-win] Étourderie : il fallait bloquer { on-square }
}
share-position = Partager cette position
share-position-help = Ce lien n’expire jamais et ne mène à aucun salon.
review-help = Chaque case vide dit comment la manche finit pour le camp qui doit jouer, si les deux camps jouent ensuite parfaitement. « Victoire en 3 » compte les coups des deux camps.


## Refus

refused-spent-token = Ce lien privé ne marche plus.
refused-not-seated = Tu n’as pas de place dans ce salon.
refused-stale = Le jeu a avancé. Regarde à nouveau.
refused-round-over = Cette manche est terminée.
refused-not-your-turn = Ce n’est pas encore ton tour.
refused-occupied = Cette case est prise.
refused-too-late = Trop tard pour annuler ce coup.
refused-nothing-to-undo = Tu n’as aucun coup à annuler.
refused-round-not-over = Cette manche n’est pas encore terminée.
refused-match-over = Partie terminée. Lance une revanche.
refused-match-not-over = La partie n’est pas encore terminée.
refused-room-full = Plus de place libre. Tu peux regarder.
refused-computer-seat = Le robot garde sa place.
refused-piece-taken = Ton adversaire a déjà ce pion.
refused-two-devices = Pas d’assistant sur deux appareils.


## Problèmes

cross-site-heading = Ça ne vient pas d’ici
cross-site = Ce formulaire venait d’un autre site. Il a donc été ignoré.
too-large-heading = Envoi trop gros
too-large = C’est plus que ce qu’un formulaire peut contenir ici.
too-slow-heading = C’était trop long
too-slow = Le formulaire a mis trop de temps à arriver. Réessaie.
rate-limited-heading = Pas si vite
rate-limited = Trop de choses à la fois. Réessaie dans un instant.
no-room-heading = Salon introuvable
no-room = Aucun salon n’a ce code. Il y a peut-être une faute de frappe, ou le salon a expiré.
incomplete-heading = Il en manque un bout
incomplete = Ce lien ou ce code est incomplet. Copie-le en entier, ou redemande-le.
no-page-heading = Il n’y a rien ici
no-page = Il n’y a pas de page à cette adresse.
wrong-method = Cette adresse n’accepte pas ce type de requête.
already-resumed-heading = Tu as déjà ta place
already-resumed = Ce lien privé a déjà servi, et cet appareil a déjà une place.
no-cookie-heading = Les cookies sont bloqués
no-cookie = Il faut un cookie pour avoir une place, et ce navigateur n’en a envoyé aucun. Autorise les cookies ici, ou change de navigateur.

unavailable-heading = Pardon, pas pour l’instant
busy = Le serveur est très occupé. Réessaie dans un instant.
full = Le serveur n’a plus de place pour un nouveau salon. Réessaie plus tard.
cannot-save = Le serveur ne peut pas enregistrer pour l’instant. Rien n’a donc changé.
save-uncertain = Le serveur n’a pas pu confirmer l’enregistrement. Vérifie la partie avant de réessayer.
cannot-load = Le serveur n’a pas pu lire ce salon. Réessaie plus tard.

failed-heading = Ça n’a pas marché
cut-off = Le formulaire n’est pas arrivé en entier.
link-too-long = Le lien de ce salon est trop long pour un QR code.
damaged-link-heading = Ce lien est abîmé
damaged-link = Il en manque un bout, ou il a été modifié. Redemande-le, ou choisis un autre défi.
bad-move = { $reason ->
   *[occupied] Le coup { $number } ({ $written }) est impossible : cette case est prise.
    [round-over] Le coup { $number } ({ $written }) est impossible : la manche est déjà terminée.
    [not-a-square] Le coup { $number } ({ $written }) est impossible : les cases sont numérotées de 1 à 9.
}
bad-try = { $reason ->
   *[occupied] L’essai { $number } ({ $written }) est impossible : cette case est prise.
    [round-over] L’essai { $number } ({ $written }) est impossible : le défi est déjà terminé.
    [not-a-square] L’essai { $number } ({ $written }) est impossible : les cases sont numérotées de 1 à 9.
}
no-puzzle-heading = Pas de défi ici
no-puzzle-finished = Cette manche est terminée : il n’y a pas de coup à trouver.
no-puzzle-lost = Cette position est perdue pour le camp qui doit jouer : il n’y a pas de bon coup à trouver.
no-puzzle-unproved = Aucune victoire forcée et rapide n’a pu être prouvée dans cette position : ce n’est donc pas un défi.
no-such-length = Pour les défis en mode { variant }, le champ « in » doit être un nombre impair de { $number } à { $total }.
name-too-long = { $count ->
    [one] Un nom peut avoir { $count } caractère au maximum.
   *[other] Un nom peut avoir { $count } caractères au maximum.
}
code-missing = Il faut le code ou le lien d’un salon.
field-not-form = Le champ « { $field } » doit être envoyé au format { $choices }.
field-repeated = Le champ « { $field } » a été donné deux fois, avec des valeurs différentes.
field-not-listed = Le champ « { $field } » doit avoir l’une de ces valeurs : { $choices }.
field-not-number = Le champ « { $field } » doit être un nombre entier.
field-not-date = Le champ « { $field } » doit être une date comme 2026-12-25.
field-not-square = Le champ « { $field } » doit être un nombre de 1 à 9.
field-missing = Il manque le champ « { $field } ».
field-needs-computer = Le champ « { $field } » ne sert que pour une partie contre le robot.
field-finished = Le champ « { $field } » contient une manche terminée, qu’on ne peut pas continuer.
field-illegal = Le champ « { $field } » contient un coup impossible à cet endroit.


## Ultime

board-name = { $board ->
    [top-left] grille en haut à gauche
    [top-middle] grille en haut au milieu
    [top-right] grille en haut à droite
    [middle-left] grille du milieu à gauche
   *[centre] grille du centre
    [middle-right] grille du milieu à droite
    [bottom-left] grille en bas à gauche
    [bottom-middle] grille en bas au milieu
    [bottom-right] grille en bas à droite
}
place = { board-name }, { square }

board-playable = { board-name }, joue ici
board-won = { board-name }, gagnée par { $mark }
board-drawn = { board-name }, résultat nul
square-frees = { square-empty }, laisse ton adversaire choisir sa grille

ultimate-length = En mode ultime, une manche dure environ dix minutes : essaie donc une partie en 1 point.
hint-opening = Ta case désigne la grille suivante.
hint-sending = Chaque case mène à la grille associée.
hint-sent = À jouer : { board-name }.
hint-anywhere = À jouer : une grille ouverte, au choix.
refused-wrong-board = Grille interdite pour l’instant.

say-played-in = { $name } a joué { $mark } : { place }.
say-board-won = { $mark } gagne la { board-name }.
say-board-drawn = Nul dans la { board-name }.
ended-closed = Toutes les grilles sont fermées, aucune ligne.

rules-ultimate-heading = Ultime
rules-ultimate = Neuf petites grilles en forment une grande. Aligne trois symboles pour gagner une petite grille, et trois petites grilles pour gagner la manche. X commence n’importe où. Ensuite, la case que tu joues désigne la grille où ton adversaire doit jouer.
rules-ultimate-sent = X a joué dans une case en haut à droite : O doit donc jouer dans la grille en haut à droite.
rules-ultimate-closed = Une grille est fermée dès qu’elle est gagnée ou pleine. Si on t’envoie dans une grille fermée, tu peux jouer dans n’importe quelle grille ouverte. Une grille pleine sans ligne ne compte pour personne. Si toutes les grilles sont fermées sans former de ligne, la manche est nulle, peu importe qui en a gagné le plus.
rules-ultimate-free = Le dernier coup désigne une grille déjà gagnée : le suivant peut donc se jouer dans n’importe quelle grille ouverte.
rules-ultimate-won = Trois grilles alignées font gagner la manche.
rules-ultimate-keyboard = Au clavier, tape le numéro de la case. Quand tu peux choisir la grille, tape d’abord le numéro de la grille. Échap annule le choix de la grille.
rules-ultimate-computer = Personne ne sait encore jouer parfaitement au morpion ultime, pas même le robot. Il a dix niveaux. Les premiers ne voient qu’un ou deux coups à l’avance, et jugent mal ce qu’ils voient. Chaque niveau suivant voit plus loin, et le niveau 10 est très dur à battre.

lesson-sending = À chaque coup, tu fais deux choses : tu prends une case, et tu choisis la grille de ton adversaire. La seconde compte souvent plus. Dans ces positions, toutes tes cases sauf une envoient ton adversaire là où la manche lui est acquise.
task-sending = Une seule case ne perd pas tout de suite. Trouve-la.
lesson-sending-title = Ta case choisit sa grille
lesson-poison-title = Regarde où tu envoies ton adversaire
lesson-poison = Regarde la grille que ta case désigne. Si ton adversaire y a deux symboles alignés, un seul coup lui suffit pour la gagner. Mieux vaut alors, en général, jouer une autre case. Même une case qui te fait gagner une grille peut cacher ce piège.
task-poison = Trouve la meilleure case qui n’offre pas de grille à ton adversaire.
lesson-free-title = Laisser le choix, c’est un cadeau
lesson-free = Si ta case désigne une grille fermée, ton adversaire peut jouer n’importe où. Ne lui fais ce cadeau que si tu obtiens quelque chose en échange.
task-free = Trouve la meilleure case qui ne laisse pas le choix de la grille.
lesson-lines-title = Toutes les grilles ne se valent pas
lesson-lines = La grille du centre est sur quatre lignes, celle d’un coin sur trois, et celle d’un bord sur deux. Bats-toi pour les grilles alignées avec celles que tu as déjà, et laisse les autres.
task-lines = Gagne la grille qui te rapproche le plus d’une ligne.
lesson-sacrifice-title = Sacrifier une grille
lesson-sacrifice = Parfois, la meilleure case laisse ton adversaire gagner une grille. Demande-toi si cette grille l’aide à faire une ligne, et où t’enverrait la case qui la lui donne.
task-sacrifice = Trouve la grille que tu peux te permettre de sacrifier.
lesson-counting-title = Calculer la fin
lesson-counting = Quand il reste peu de cases, ne devine plus. Trouve la grille qui te ferait gagner la manche. Cherche ensuite une case après laquelle chaque réponse t’y envoie, ou te laisse le choix.
lesson-heading = Leçon { $number } : { $title }
puzzle-of-lesson = Leçon { $number } <small>{ $title }</small>
all-lessons = Toutes les leçons
learning-heading = Apprendre : { rules-ultimate-heading }
lessons-done = Leçons terminées : { $number } sur { $total }

percent = { $percent } %
outlook-estimate = Chances estimées : X { $crosses }, O { $noughts }.
outlook-proved = { $outcome ->
   *[win] C’est prouvé : { $name } peut forcer la victoire.
    [draw] C’est prouvé : si personne ne se trompe, { $name } obtient le nul.
    [loss] C’est prouvé : même en jouant au mieux, { $name } perd.
}
worth-estimate = { square } : environ { percent } pour { $mark }
worth-proved = { $outcome ->
   *[win] { square } : victoire prouvée pour { $mark }
    [draw] { square } : nul prouvé pour { $mark }
    [loss] { square } : défaite prouvée pour { $mark }
}
slip-in-board = { $slip ->
   *[missed-win] Étourderie : { $name } pouvait gagner ({ place }).
    [allowed-win] Étourderie : { $name } avait une parade ({ place }).
}
chances-graph = Un graphique des chances de chaque camp après chaque coup, avec un point sur chaque coup qui a coûté cher.
costliest-heading = Les coups qui ont coûté cher à { $name }
costly-move = Coup { $number } : { place }
costly-better = L’ampoule montre un meilleur coup ({ place }).
costly-reply = Voir la meilleure réponse
costly-instead = Voir un meilleur coup
why-gave-board = Ce coup laissait { $mark } gagner aussitôt la { board-name }.
why-gave-choice = Ce coup a laissé à { $mark } le choix de la grille.
why-missed-board = Ce coup a manqué l’occasion de gagner la { board-name }.
why-missed-block = Ce coup n’a pas bloqué la ligne de { $mark } dans la { board-name }.
why-missed-win = Ce coup a laissé filer une victoire assurée.
why-allowed-win = Après ce coup, { $mark } pouvait gagner à coup sûr.
why-weaker = Un autre coup était plus fort.
none-costly = Aucun coup n’a coûté bien cher.
chances-help = Une coche marque les meilleures cases, et un point celles qui sont presque aussi bonnes. « ? » est moins bon, et « ?? » bien moins bon. Touche une case pour l’essayer.
chances-stepping = Touche le graphique pour aller à un coup. Dans « { what-if } », avancer joue la meilleure case.

bad-move-board = Le coup { $number } ({ $written }) est impossible : il n’est pas dans la bonne grille.
bad-move-pair = Le coup { $number } ({ $written }) est impossible : un coup s’écrit avec deux chiffres de 1 à 9.
field-not-place = Le champ « { $field } » doit contenir deux chiffres de 1 à 9 : la grille, puis la case.


## Tournois

tournament = Tournoi
tournament-invitation = Organiser un tournoi <small>en classe, à une fête ou au bureau</small>
tournament-new-heading = Organiser un tournoi
tournament-new-lead = Affiche un code sur un écran. Chaque personne rejoint le tournoi sur son appareil, et change d’adversaire après chaque duel.
names-label = Noms
names-typed = Écrits <small>par chaque personne</small>
names-generated = Inventés <small>comme Loutre 7</small>
minutes-label = Durée en minutes
minutes-help = Laisse ce champ vide pour terminer quand tu veux.
tournament-create = Obtenir le code
tournament-needs-connection = Il faut une connexion pour un tournoi.
generated-name = { piece } { $number }
tournament-title = Tournoi <small>mode { variant }</small>
tournament-preview-title = Rejoins un tournoi de morpion
tournament-preview = Ouvre le lien pour jouer. Pas besoin de compte.
tournament-listed = Retour à ton tournoi
tournament-listed-over = Les résultats de ton tournoi

door-address = Va sur
door-code = et tape
door-locked = La porte est fermée : plus personne ne peut entrer.
tournament-qr = QR code du lien du tournoi
player-count = { $count ->
    [one] { $count } personne
   *[other] { $count } personnes
}
more-players = { $count ->
    [one] et { $count } autre
   *[other] et { $count } autres
}
nobody-yet = Il n’y a encore personne.
time-left = Temps restant
standings = Classement
column-rank = Rang
column-name = Nom
column-points = Points
column-wins = Gagnés
column-draws = Nuls
column-losses = Perdus
scoring = Une victoire rapporte 3 points, et un nul 1 point.
points = { $count ->
    [one] { $count } point
   *[other] { $count } points
}
live-games = Duels en cours
watch-game = Regarder { versus }
last-games = Les derniers duels sont en cours.
podium-heading = Le podium
no-games = Aucun duel n’a été terminé.
show-screen = Afficher le grand écran

tournament-start = Commencer
tournament-finish = Terminer
end-now = Arrêter tout de suite
end-now-effect = Les duels en cours ne compteront pour personne.
end-now-confirm = Oui, arrêter
lock-door = Fermer la porte
unlock-door = Ouvrir la porte
manage-players = Qui participe
download-results = Télécharger les résultats
run-again = Refaire un tournoi
go-to-next = Aller au nouveau tournoi
back-to-tournament = Retour au tournoi
player-name = Nom
remove-player = Retirer
remove-player-effect = Si cette personne a un duel en cours, son adversaire le gagne. Tu pourras la faire revenir.
removed-heading = Personnes retirées
restore-player = Faire revenir
join-as-player = Jouer aussi
controls-heading = Transférer les commandes sur un autre appareil
controls-help = Toute personne qui a ce lien privé peut prendre les commandes : ne le projette pas.
controls-reveal = Afficher le lien et son QR code
controls-question = Prendre les commandes sur cet appareil ?
controls-effect = L’ancien appareil pourra seulement afficher le tournoi, et ce lien ne marchera plus.
controls-confirm = Prendre les commandes

tournament-join-heading = Rejoindre le tournoi
tournament-join-generated = Tu vas recevoir un nom.
you-are = Tu es { $name }
wait-start = Tu es dans le tournoi ! L’organisation va bientôt le lancer.
wait-playing = C’est bientôt à toi. On attend la fin d’un duel…
wait-fair = On attend quelqu’un d’autre, pour que tout le monde ait son tour…
wait-alone = On attend qu’une autre personne soit prête…
wait-server = Le serveur ne peut pas lancer de duel pour l’instant. On réessaie…
you-are-resting = Tu es en pause : on ne te donnera pas d’adversaire.
you-were-slow = Ton adversaire a réclamé la victoire, alors tu es en pause.
you-are-between = Encore un duel ?
you-are-playing = Aller à ton duel
next-game = Duel suivant
rest = Faire une pause
your-place = Rang { $number } sur { $total }, avec { points }
see-results = Voir les résultats
your-games = Tes duels
game-won = Victoire contre { $name }
game-lost = Défaite contre { $name }
game-drawn = Nul contre { $name }
game-void = Duel inachevé contre { $name }
tag-playing = en jeu
tag-ready = dispo
tag-resting = en pause

hint-tournament = Duel de tournoi, mode { variant }
hint-hurry = Joue vite, ou tu risques de perdre.
hint-claimed = { $name } a mis trop de temps à jouer.
hint-forfeit = L’organisation a retiré { $name }.
hint-void = Le tournoi s’est arrêté en plein duel.
no-result = Pas de résultat
claim-heading = { $name } ne joue pas
claim-help = Tu peux attendre encore, ou réclamer la victoire.
claim = Réclamer la victoire

refused-tournament-game = C’est interdit dans un duel de tournoi.
refused-too-early = Trop tôt pour réclamer la victoire.
refused-no-clock = On ne réclame la victoire qu’en tournoi.
refused-not-organiser = Seule l’organisation peut faire ça.
refused-not-player = Tu n’as pas rejoint ce tournoi.
refused-no-player = Cette personne n’est pas inscrite.
refused-tournament-full = Ce tournoi est complet.
refused-tournament-over = Ce tournoi est terminé.
refused-tournament-not-over = Ce tournoi n’est pas encore terminé.
refused-removed = L’organisation a retiré ton inscription.
no-tournament-heading = Tournoi introuvable
no-tournament = Ce lien ne mène à aucun tournoi. Il y a peut-être une faute de frappe, ou le tournoi a expiré.
no-pin = Aucun tournoi ouvert n’a ce code. Il y a peut-être une faute de frappe, ou bien la porte est fermée ou le tournoi terminé. Si c’est le code d’un salon, il est incomplet.
field-not-in-range = Le champ « { $field } » doit être un nombre entier de { $number } à { $total }.

## A tournament as a lesson

format-label = Formule
format-arena = Arène <small>duels en continu</small>
format-all = Tous contre tous <small>aller et retour</small>
format-help = L’arène convient à une fête ou à une classe nombreuse. « Tous contre tous » montre qui joue le mieux parmi 24 personnes ou bots au maximum.
games-left = { $count ->
    [one] Il reste { $count } duel
   *[other] Il reste { $count } duels
}
wait-others = Tu as joué contre tout le monde. On attend que les autres finissent…
cross-table = Tableau croisé
cross-table-help = Chaque rangée montre les points d’une personne contre chaque adversaire : d’abord avec les X, puis avec les O.
rule-card = { $variant ->
   *[classic] Aligne trois symboles pour gagner : à l’horizontale, à la verticale ou en diagonale.
    [vanish] Tu ne gardes que trois pions. Si tu en poses un quatrième, ton plus ancien disparaît.
    [ultimate] La case que tu joues envoie ton adversaire dans la grille associée.
}

pause = Pause
unpause = Reprendre
paused = L’organisation a mis le jeu en pause.
organiser-controls = Commandes de l’organisation
finish-effect = Plus aucun duel ne commencera, et c’est définitif. Les duels en cours compteront quand même.
finish-confirm = Oui, terminer
merge-label = C’est la même personne que
merge-effect = Elle continue sur son nouvel appareil, avec son nom et ses points d’avant.
merge = Fusionner les deux
refused-has-played = Il y a déjà un duel sous ce nouveau nom.
add-computer = Faire participer le robot
add-computer-help = En « Tous contre tous », il affronte tout le monde. Dans l’arène, il joue contre la personne qui reste sans adversaire.
controls-qr = QR code du lien privé
delete-heading = Supprimer ce tournoi
delete-effect = Les noms et les duels sont effacés tout de suite, et c’est définitif. Les éditions précédentes ou suivantes se suppriment séparément.
delete-confirm = Oui, supprimer

not-you = Tu n’es pas { $name } ?
not-you-effect = { $name } garde tous ses points et pourra revenir sur cet appareil.
back-as = Je suis { $name }

no-points = Personne n’a de points au classement.
discuss = Discuter des duels
game-count = { $count ->
    [one] { $count } duel
   *[other] { $count } duels
}
outcomes-heading = Qui a gagné ?
outcomes-help = Seuls les duels joués jusqu’au bout sont comptés ici.
mark-won = { $mark } a gagné
perfect-classic = Si personne ne se trompe, chaque duel se termine par un nul.
perfect-vanish = Si personne ne se trompe, X commence sur un bord et gagne toujours.
openings-heading = Résultats selon le premier coup
openings-help = Chaque case montre combien de duels ont commencé là, et comment ils se sont terminés.
opening-result = { $caption } : victoires pour X, { $first-score } ; victoires pour O, { $second-score } ; nuls, { $count }.
opening-wins = <small>Jeu idéal :</small> X gagne
opening-draws = <small>Jeu idéal :</small> nul
talking-heading = Des duels à commenter
talk-comeback = La plus belle remontée
talk-mistake = Le coup perdant le plus fréquent <small>{ game-count }</small>
talk-missed = Une victoire ratée
talk-quickest = La victoire la plus rapide
talk-longest = Le duel le plus long
all-games = Tous les duels
later-games = Duels suivants
game-number = Duel { $number }
where-to-go = Où doit jouer { $mark } ?
column-game = Duel
column-winner = Vainqueur
