### German. Model-translated: no native speaker has checked it. The reader is "du".
###
### Glossary: Classic = Klassik, Vanish = Schwupps (in a sentence, im Klassik-Modus and im Schwupps-Modus),
### move = Zug, round = Runde, match = Match,
### draw = Unentschieden (Remis where space is short), take-back = Rücknahme, slip = Patzer, stalemate = Patt,
### fork = Zwickmühle, room = Raum, seat = Platz, lobby = Startseite, review = Analyse, puzzle = Rätsel,
### board = Brett, square = Feld, edge = Randfeld, line = Reihe, row = Zeile, mark = Zeichen, piece = Stein,
### opponent = Gegenüber, levels = Leicht, Mittel, Schwer, Profi.
### Ultimate = Ultimate (im Ultimate-Modus), open and closed board = offen and geschlossen, chance = Chance, proved = bewiesen.
### Helper = Helfer, piece that a player picks = Figur, badge = Abzeichen, card = Karte.
### Tournament = Turnier, game (one round in a tournament) = Spiel, organiser = Turnierleitung,
### to claim the win = sich den Sieg nehmen, resting = Pause, place in the standings = Rang.
### Turning point = Wendepunkt (Wende where space is short).
###
### A name never takes the genitive -s.


## Sprache

language-name = Deutsch
language-label = Sprache
language-note = Diese Übersetzung stammt von einem KI-Modell. Korrekturen sind willkommen.


## Gemeinsame Wörter

site-name = Tic-Tac-Toe
page-title = { $title } · { site-name }
site-preview = Klassik, Schwupps oder Ultimate, an einem Handy, an zweien oder gegen den Computer. Ohne Konto, Werbung und Zeitdruck.
app-description = Spiel an einem Handy, an zweien oder gegen den Computer.
guides = Anleitungen
rules = Regeln
strategy = Strategie
play = Spielen
start-new-game = Neues Spiel starten
back-to-room = Zurück zum Raum

unnamed-player = Spieler { $number }
namesake = ({ $number })
computer = Computer
player = { $name }
versus = { $first } gegen { $second }

variant = { $variant ->
   *[classic] Klassik
    [vanish] Schwupps
    [ultimate] Ultimate
}

square = { $square ->
    [top-left] oben links
    [top-middle] oben Mitte
    [top-right] oben rechts
    [middle-left] Mitte links
   *[centre] Mitte
    [middle-right] Mitte rechts
    [bottom-left] unten links
    [bottom-middle] unten Mitte
    [bottom-right] unten rechts
}

on-square = { $square ->
    [top-left] oben links
    [top-middle] oben in der Mitte
    [top-right] oben rechts
    [middle-left] links in der Mitte
   *[centre] in der Mitte
    [middle-right] rechts in der Mitte
    [bottom-left] unten links
    [bottom-middle] unten in der Mitte
    [bottom-right] unten rechts
}

# In the dative, after "mit der".
line = { $line ->
   *[top-row] oberen Zeile
    [middle-row] mittleren Zeile
    [bottom-row] unteren Zeile
    [left-column] linken Spalte
    [middle-column] mittleren Spalte
    [right-column] rechten Spalte
    [falling-diagonal] Diagonale von oben links
    [rising-diagonal] Diagonale von oben rechts
}

in-moves = { $count ->
    [one] in { $count } Zug
   *[other] in { $count } Zügen
}


## Das Brett, vorgelesen

board = Spielbrett
diagram = Spielbrett.
diagram-empty = Leer.
full-stop = .
square-empty = { square }, leer
square-marked = { square-empty }, markiert
square-taken = { square }, { $mark }
square-doomed = { square-taken }, verschwindet als Nächstes
square-ageing = { $count ->
    [one] { square-taken }, ältester Stein
   *[other] { square-taken }, noch { $count } Züge
}
square-winning = { square-taken }, Siegreihe
worth-win = <spoken>{ $caption }: </spoken><b>Sieg</b> in { $count } <small>für { $mark }</small>
worth-draw = <spoken>{ $caption }: </spoken><b>Remis</b> <small>für { $mark }</small>
worth-loss = <spoken>{ $caption }: </spoken><b>Verlust</b> in { $count } <small>für { $mark }</small>


## Regeln

explore = Erkunden<spoken>, diese Stellung: { $caption }</spoken>
learn-to-win = Gewinnen lernen
rules-preview = Die Regeln von Tic-Tac-Toe: Klassik, Schwupps und Ultimate
rules-heading = So wird gespielt
rules-lead = Ihr setzt abwechselnd euer Zeichen in ein Feld. Wer drei in einer Reihe hat, gewinnt die Runde.
rules-classic-heading = Klassik
rules-classic = Wer beginnt, spielt X, die andere Seite O. Auf ein besetztes Feld darfst du nicht setzen. Sind alle neun Felder voll und es gibt keine Reihe, endet die Runde unentschieden, kurz: remis. Auch eine Reihe mit dem neunten Zeichen gewinnt noch.
rules-classic-win = X gewinnt: drei in einer Reihe.
rules-classic-draw = Unentschieden: Brett voll, keine Reihe.
rules-lines-heading = Die acht Reihen
rules-lines = Drei Zeilen, drei Spalten und zwei Diagonalen.
rules-not-lines-heading = Was keine Reihe ist
rules-not-lines = Eine Reihe ist gerade und geht über das ganze Brett. Sie darf nicht um die Ecke gehen, keinen Knick haben und nicht auf einer Seite hinaus- und auf der anderen wieder hereinlaufen.
rules-vanish-heading = Schwupps
rules-vanish = Wenn beide gut spielen, endet Klassik immer unentschieden. Im Schwupps-Modus behältst du nur drei Steine: Setzt du einen vierten, ist dein ältester – schwupps – verschwunden. Die Steine schrumpfen mit dem Alter, und die Punkte darunter zeigen, wie viele Züge ihnen noch bleiben. Der Stein, der gleich verschwindet, trägt einen gestrichelten Ring.
rules-vanish-order = Solange du überlegst, besetzt er noch sein Feld. Dorthin kannst du also nicht setzen. Dann verschwindet er, dein neuer Stein landet, und erst jetzt zählen die Reihen.
rules-miscount-heading = Die Reihe, bei der sich alle verzählen
rules-miscount-before = X ist dran. Die linke Spalte sieht nach Sieg aus, aber das X oben links trägt den Ring.
rules-miscount-after = X setzt links in der Mitte, und das X oben links verschwindet. Das sind zwei in einer Reihe, nicht drei, und O kann jetzt auf dem markierten Feld gewinnen.
rules-stalemate = Das Brett wird nie voll. Darum endet die Runde nach 60 Zügen ohne Reihe im Patt, und das zählt als Unentschieden. Eine Reihe im 60. Zug gewinnt noch.
rules-matches-heading = Matches und wer beginnt
rules-matches = Das Match gewinnt, wer zuerst 1, 2 oder 3 Punkte hat. Eine gewonnene Runde bringt einen Punkt, ein Unentschieden keinen. Nach einem Unentschieden im Klassik-Modus reicht einmal Tippen, und die nächste Runde läuft im Schwupps-Modus. Der Spielstand bleibt.
rules-openers = Spieler 1 beginnt die erste Runde, danach beginnt ihr im Wechsel. Oder wähle auf der Startseite „{ opener-loser }“: Wer eine Runde verliert, beginnt die nächste, nach einem Unentschieden wird gewechselt, und wer das Match verliert, beginnt die Revanche. Gegen den Computer geht es immer im Wechsel. Wenn ihr im Wechsel beginnt, gilt das auch für jede Revanche.
rules-colours = Wer beginnt, spielt immer X. Dein Zeichen wechselt also von Runde zu Runde. Deine Farbe bleibt.
rules-child-heading = Mit Kindern spielen
rules-piece = <b>Wähle eine Figur.</b> Tippe über dem Brett auf deine Karte und such dir ein Tier oder eine Form aus. Du behältst die Figur in jeder Runde, egal wer beginnt. Das Gerät merkt sie sich zusammen mit deinem Namen.
rules-helper = <b>Den Helfer</b> findest du auf derselben Karte, wenn du zu zweit an einem Bildschirm oder gegen den Computer spielst. Ist die Person mit Helfer am Zug, zeigt er auf ein Feld, auf dem sie gewinnt oder blocken muss.
rules-takebacks-heading = Züge zurücknehmen
rules-takebacks-people = <b>Spielt ihr zu zweit</b> und du vertippst dich, kannst du den Zug 2,5 Sekunden lang zurücknehmen, sogar wenn er das Match beendet hat. Frag aber erst dein Gegenüber. Nach dem nächsten Zug geht es nicht mehr. Sind 2,5 Sekunden zu kurz, wähle auf der Startseite die Rücknahme „Ohne Limit“. Sie gilt bis zum nächsten Zug.
rules-takebacks-computer = <b>Gegen den Computer</b> gibt es immer „{ undo }“. Jedes Tippen nimmt deinen Zug und die Antwort des Computers zurück. Beim Ergebnis steht, wie oft du das genutzt hast.
rules-slips-heading = Patzer
rules-slips = Patzer heißt: Du übersiehst einen sofortigen Sieg, oder dein Gegenüber kann im nächsten Zug gewinnen, obwohl du es hättest verhindern können. Die Übersicht zählt die Patzer beider Seiten, und die Analyse zeigt das richtige Feld. Ein zurückgenommener Zug ist kein Patzer.
rules-computer-heading = Der Computer
rules-easy-heading = Leicht
rules-easy = Übersieht oft einen Sieg oder vergisst zu blocken. <b>Übe auf dieser Stufe</b>: Ohne Patzer gewinnst du die meisten Runden.
rules-medium-heading = Mittel
rules-medium = Patzt nie, plant aber nicht voraus. Schlag ihn mit einer <a>Zwickmühle</a>.
rules-tough-heading = Schwer
rules-tough = Denkt vier Züge voraus, deine und seine zusammengezählt. Er sieht eine Zwickmühle kommen, aber nicht den Zug, der sie vorbereitet.
rules-hard-heading = Profi
rules-hard = Spielt perfekt. Im Klassik-Modus ist er unschlagbar. Wer im Schwupps-Modus beginnt, kann den Sieg erzwingen. Der Computer gewinnt also jede Runde, die er beginnt, und verliert, wenn du beginnst und perfekt spielst.
rules-ways-heading = So könnt ihr spielen
rules-paper-heading = Auf Papier
rules-paper = Zeichnet zwei Striche längs und zwei quer. Für Schwupps nehmt ihr je drei Münzen. Sind deine drei auf dem Brett, versetzt du immer die, die schon am längsten liegt, auf ein leeres Feld.
rules-one-phone-heading = An einem Handy
rules-one-phone = Wählt „Zu zweit“ und reicht das Handy hin und her.
rules-two-devices-heading = Auf zwei Geräten
rules-two-devices = Wähle „Per Link“ und schick den Link oder zeig den QR-Code. Ein Match an einem Handy könnt ihr jederzeit umstellen: im Menü mit „{ play-on-two }“.
rules-keyboard-heading = Mit der Tastatur
rules-keyboard = Geh mit Tab aufs Brett. Drücke dann 1 bis 9, gezählt von oben links wie beim Lesen, oder wähle mit den Pfeiltasten und setze mit Enter. U nimmt den Zug zurück.
rules-questions-heading = Fragen
rules-first-player-question = Kann man immer gewinnen, wenn man beginnt?
rules-first-player-answer = Im Klassik-Modus nicht: Perfektes Spiel endet unentschieden. Im Schwupps-Modus schon, aber es dauert 13 Züge, und die finden nur wenige.
rules-time-question = Gibt es ein Zeitlimit?
rules-time-answer = Im Match nicht: Niemand verliert durch Warten oder weil die Verbindung abbricht. Im Turnier darf sich dein Gegenüber den Sieg nehmen, wenn du eine Minute lang nicht ziehst (im Ultimate-Modus zwei).
rules-closed-question = Ich habe die Seite geschlossen. Ist mein Match weg?
rules-closed-answer = Nein. Öffne den Link noch einmal im selben Browser oder tippe auf der Startseite auf „{ own-games }“.
rules-watching-question = Warum kann ich nur zuschauen?
rules-watching-answer = Ein Platz gehört zu einem Browser, und der Browser in einer Chat-App zählt als ein anderer. Wähle im ersten Browser „{ private-heading }“ oder bitte die Person, die eingeladen hat, den zweiten Platz freizugeben.
rules-offline-question = Geht es auch offline?
rules-offline-yes = Ja. Dieser Browser hat das Spiel jetzt gespeichert. Du kannst also ohne Verbindung an einem Handy oder gegen den Computer spielen. Leg es auf deinen Home-Bildschirm, dann hast du es schnell zur Hand. Nur Turniere und Matches auf zwei Geräten brauchen den Server.
rules-offline-iphone = Auf einem iPhone oder iPad speichert das Spiel auf deinem Home-Bildschirm seine eigenen Matches, getrennt von denen in Safari. Öffne es einmal, während du online bist, damit es auch offline funktioniert.
rules-offline-no = Nicht in diesem Browser unter dieser Adresse. Offline braucht das Spiel eine sichere Adresse (https), JavaScript und einen Browser, in dem es seine Dateien speichern darf.
rules-kept-heading = Was gespeichert wird
rules-kept-on-device = <b>Auf deinem Gerät</b> liegen zwei Cookies: eins mit einer Zufallszahl, die für deinen Browser steht, und eins mit deinen letzten Einstellungen, Namen und Figuren. Der Browser merkt sich auch, ob du den Ton ausgeschaltet hast. Wenn du eine Sprache wählst, steht sie in einem eigenen Cookie.
rules-kept-progress = <b>Wenn du Rätsel versuchst oder gegen den Computer spielst</b>, merkt sich ein weiteres Cookie deine Ergebnisse. <a>Auf der Rätselseite</a> steht, was es enthält, und dort kannst du es löschen.
rules-kept-offline = <b>Zum Spielen ohne Verbindung</b> speichert der Browser das Spiel selbst, deine letzten Einstellungen, vom Server eine Kopie deiner letzten Matches an einem Handy oder gegen den Computer und bis zu 50 Matches, die auf dem Gerät begonnen wurden. Werden es mehr als 50, fällt zuerst das älteste beendete weg. Auf dem Gerät begonnene Matches landen nie auf dem Server. Wenn du die Daten dieser Website löschst, sind sie weg. Auch Safari kann sie nach einer Woche ohne Besuch löschen, außer das Spiel liegt auf deinem Home-Bildschirm. Bricht die Verbindung in einem Match vom Server ab, geht das offline Gespielte später an den Server.
rules-kept-tournament = <b>Bei einem Turnier</b> speichert der Server außerdem die Namen aller, die mitspielen, die Zufallszahlen ihrer Browser und ihre Spiele, und zwar so lange wie einen Raum.
rules-kept-on-server = <b>Auf dem Server</b> liegen die Einstellungen, Namen, Züge und Spielstände jedes Raums, dazu die Zufallszahlen der Browser, die dort einen Platz hatten, und ihre privaten Links. Auf der Seite des Raums steht, wie lange er gespeichert bleibt. Danach wird er gelöscht. Es gibt keine Konten und keine Tracker, und nichts wird an andere Websites gesendet.


## Strategie

explore-any = Stellungen frei erkunden
strategy-preview = So gewinnst du bei Tic-Tac-Toe
strategy-heading = So gewinnst du
strategy-title = { strategy }: { variant-summary }
strategy-lead = Gewinne, wenn du kannst. Blocke, wenn du musst. Sonst versuche, an zwei Stellen zugleich zu drohen.
strategy-squares-heading = Die besten Felder
strategy-squares = Die Mitte liegt auf vier Reihen, eine Ecke auf drei und ein Randfeld nur auf zwei. Beginne im Klassik-Modus also in der Mitte und nimm dann eine Ecke. Ein Randfeld ist die letzte Wahl. Spielen beide perfekt, endet die Runde unentschieden.
strategy-blocking-heading = Blocken
strategy-blocking = Schau vor jedem Zug, ob dein Gegenüber zwei Zeichen in einer Reihe hat und das dritte Feld leer ist.
strategy-block = O ist dran. X hat zwei auf einer Diagonale, also muss O unten links setzen. Alles andere verliert.
strategy-forks-heading = Eine Zwickmühle bauen
strategy-forks = Zwickmühle heißt: zwei Drohungen auf einmal. Dein Gegenüber kann nur eine blocken. Darum entscheiden Zwickmühlen die meisten Runden.
strategy-fork-start = X hat die Mitte genommen, O nur ein Randfeld. X nimmt eine Ecke und zwingt O zum Blocken.
strategy-fork-join = O hat geblockt. Jetzt sucht X ein Feld, das zwei Reihen verbindet. Beide markierten Felder passen.
strategy-fork-made = Eine Zwickmühle. X droht auf beiden markierten Feldern, und O kann nur eins blocken.
strategy-second-heading = Wenn du nicht beginnst
strategy-second = Im Klassik-Modus kannst du immer ein Unentschieden halten. Nimm die Mitte, wenn sie frei ist, sonst eine Ecke. Geh danach bei jedem Zug diese Liste durch und mach das Erste, was möglich ist.
strategy-step-win = Mach eine Reihe voll.
strategy-step-block = Blocke zwei in einer Reihe.
strategy-step-force = Setz selbst zwei in eine Reihe, aber nur, wenn dein Gegenüber beim Blocken keine Zwickmühle bekommt.
strategy-step-fork = Nimm ein Feld, auf dem dein Gegenüber eine Zwickmühle bauen könnte. Gibt es keins, ist jedes Feld recht.
strategy-answer-centre = Antworte auf die Mitte mit einer Ecke. Ein Randfeld verliert.
strategy-answer-corner = Antworte auf eine Ecke mit der Mitte. Alles andere verliert.
strategy-answer-edge = Antworte auch auf ein Randfeld mit der Mitte.
strategy-corner-and-edge = X könnte oben rechts eine Zwickmühle bauen. Jedes markierte Feld zwingt X, an einer harmlosen Stelle zu blocken. Setzt du unten links, muss X oben rechts blocken, und genau das ist die Zwickmühle.
strategy-opposite-corners = Gegen zwei gegenüberliegende Ecken nimmst du ein Randfeld. Nimmst du eine Ecke, bekommt X beim Blocken eine Zwickmühle.
strategy-vanish = Die Steine mit nur einem Punkt verschwinden gleich. Stell dir das Brett also ohne sie vor. Zu jedem Tipp hier unten gibt es ein Rätsel.
strategy-decoy-heading = Nur deine zwei neuesten Steine zählen
strategy-decoy = Dein Stein mit Ring verschwindet, bevor der neue landet. Er kann also nicht zu deiner Reihe gehören.
strategy-decoy-puzzle = X ist dran. Das markierte Feld sieht nach Sieg aus, aber diese Reihe braucht das X mit Ring. Finde den echten Sieg.
strategy-false-threat-heading = Manche Drohungen sind nur Schein
strategy-false-threat = Für dein Gegenüber gilt dasselbe, sobald es drei Steine auf dem Brett hat. Zwei in einer Reihe sind dann keine Gefahr, wenn der älteste Stein dabei ist. Verschwende dafür also keinen Zug. Solange es nur zwei Steine hat, verschwindet keiner, und du musst blocken.
strategy-false-threat-puzzle = X ist dran. O scheint auf dem markierten Feld zu drohen, aber das O oben rechts verschwindet vorher. Nutze den freien Zug zum Sieg.
strategy-opening-heading = Beginne am Rand
strategy-opening = Beginne im Schwupps-Modus auf einem Randfeld, nicht in der Mitte. Denk danach bei jedem Zug an die drei Tipps von oben, egal ob du X oder O spielst.
solve-it = Lösen<spoken>: { $caption }</spoken>
strategy-vanish-opening = Nur ein Randfeld erzwingt den Sieg, in 13 Zügen. Mitte und Ecken führen zum Unentschieden.
strategy-trap-heading = Die Schwupps-Falle
strategy-trap = Frag dich vor jedem Zug, welcher Stein gleich verschwindet und ob er eine Reihe versperrt.
strategy-trap-seen = O ist dran. Das X in der Mitte ist das älteste, also ist die mittlere Spalte keine Gefahr. O setzt unten rechts.
strategy-trap-set = Nur das X mit Ring versperrt die Diagonale, und es verschwindet, egal was X spielt.
strategy-trap-sprung = X hat es mit der Spalte versucht, die Mitte wurde frei, und O hat dort gewonnen.


## Startseite

lobby-prompt = Tippe auf ein Feld
starting = Gleich geht’s los…
still-starting = Warte auf den Raum.
starting-slowly = Noch keine Antwort…
opponent-label = Wer spielt
opponent-friend = Zu zweit <small>an einem Bildschirm</small>
opponent-link = Per Link <small>auf zwei Geräten</small>
opponent-computer = Computer <small>Leicht bis Profi</small>
variant-label = Regeln
variant-choice = { $variant ->
   *[classic] Klassik <small>3 in einer Reihe</small>
    [vanish] Schwupps <small>je 3 Steine</small>
    [ultimate] Ultimate <small>9 Bretter</small>
}
target-label = Punkte zum Sieg
target-choice = { $target }
level-label = Stufe des Computers
level-choice = { $level ->
    [easy] Leicht
   *[medium] Mittel
    [tough] Schwer
    [hard] Profi
}
step-choice = Stufe { $number }
step-beaten = { step-choice }, besiegt
step-suggested = Als Nächstes: Stufe { $number } von 10
name-label = Name für Spieler { $number }
name-prompt = Name
settings-label = Mehr Optionen
variant-summary = { $variant ->
   *[classic] Klassik
    [vanish] Schwupps
    [ultimate] Ultimate
}
target-summary = { $target ->
    [one] { $target } Punkt zum Sieg
   *[other] { $target } Punkte zum Sieg
}
opener-summary = Wer verliert, beginnt
first-summary = Computer beginnt
takeback-summary = Rücknahme ohne Limit
opener-label = Wer beginnt
first-you = Du
opener-alternate = Im Wechsel
opener-loser = Wer verliert
takeback-label = Rücknahme
takeback-timed = Mit Limit <small>2,5 Sekunden</small>
takeback-untimed = Ohne Limit <small>bis zum nächsten Zug</small>
badges-heading = Deine Abzeichen
beaten-in = Geschafft im { variant }-Modus:
held-hard = Dreimal Remis gegen Profi
own-games = Deine Spiele
games-due = Deine Spiele. Hier bist du dran: { $count }
games-waiting = Warten
games-finished = Beendet
games-none = In diesem Browser gibt es noch keine Spiele.
just-now = gerade eben
minutes-ago = { $count ->
    [one] vor { $count } Minute
   *[other] vor { $count } Minuten
}
hours-ago = { $count ->
    [one] vor { $count } Stunde
   *[other] vor { $count } Stunden
}
days-ago = { $count ->
    [one] vor { $count } Tag
   *[other] vor { $count } Tagen
}
record-heading = Runden gegen den Computer
record-won = Gewonnen
record-lost = Verloren
listed-your-move = Du bist dran
listed-waiting = Es fehlt noch jemand
forget-label = { versus } aus dieser Liste entfernen
forget-effect = Das Match verschwindet aus dieser Liste, bleibt aber über seinen Link erreichbar.
forget-confirm = Entfernen
lobby-promise = Ohne Konto, Werbung und Zeitdruck.

code-label = Mit Code oder Link mitspielen
code-example = K7MQ-4XWD-2HNP
code-submit = Los
find-heading = Mitspielen
find-help = Der Code für ein Turnier besteht aus 6 Buchstaben und Ziffern, der für einen Raum aus 12. Du kannst auch den ganzen Link einfügen.


## Privater Link

resume-title = Hier weiterspielen
resume-preview-title = Ein privater Link für Tic-Tac-Toe
resume-preview = Öffne ihn auf dem Gerät, auf dem du spielen willst.
resume-heading = Auf diesem Gerät weiterspielen?
resume-one-seat = Damit wechselt der Platz von { $name } im Match { versus } auf dieses Gerät.
resume-both-seats = Damit wechseln beide Plätze im Match { versus } auf dieses Gerät.
resume-effect = Auf dem alten Gerät kann man dann nur noch zuschauen, und dieser Link gilt nicht mehr.
resume-own = Dieser Platz ist schon auf diesem Gerät. Öffne den Link auf dem anderen.
resume-opponents = Das ist der private Link von { $name }, und du hast den anderen Platz. Du hättest dann beide, und { $name } könnte nur zuschauen.
resume-confirm = Hier weiterspielen
resume-decline = Nur zuschauen
resume-cancel = Alles so lassen


## Raum: Titel und Vorschau

title-invited = Du bist eingeladen
title-your-turn = Du bist dran
title-turn-of = { $name } ist dran
title-round-over = Runde vorbei
title-match-over = Match vorbei
invitation-preview-title = { $name } lädt dich zu Tic-Tac-Toe ein
invitation-preview-unnamed = Du bist zu Tic-Tac-Toe eingeladen
invitation-preview = { settings }. Öffne den Link und tippe auf „{ join }“. Du brauchst kein Konto.
turn-preview-title = { $name } ist dran
turn-preview = Tic-Tac-Toe, { versus }. Öffne den Link zum Weiterspielen.
match-preview-title = Tic-Tac-Toe: { versus }
match-preview = { settings }. Öffne den Link zum Zuschauen. Du brauchst kein Konto.


## Raum: über dem Brett

score-label = , { $mark }, Punkte:
tag-you = du
tag-away = offline
tag-open = frei
level-tag = { $level ->
    [easy] Leicht
   *[medium] Mittel
    [tough] Schwer
    [hard] Profi
}
step-tag = Stufe { $number }
round-number = Runde { $number }
draw-count = { $count ->
    [one] { $count } Remis
   *[other] { $count } Remis
}

your-turn = Du bist dran<spoken>, mit { $mark }</spoken>
turn-of = { $name } ist dran<spoken>, mit { $mark }</spoken>
you-win = Du gewinnst!
wins = { $name } gewinnt!
you-win-match = Du gewinnst das Match!
wins-match = { $name } holt das Match!
a-draw = Unentschieden
stalemate = Patt

you-miscounted = Keine Reihe: Dein alter Stein ist weg.
miscounted = { $name }: keine Reihe, ein Stein ist weg.
hint-unseated = Du hast hier keinen Platz mehr.
hint-invited = Du bist eingeladen. Steig unten ein.
hint-tap-to-join = Setz auf ein Feld, und du spielst mit.
hint-freed = Hier saß { $name }. Steig unten ein.
hint-predecessor = Du hast Platz und Punkte von { $name }.
hint-watching = Du schaust zu.
hint-waiting = Noch allein? Lade unten jemanden ein.
hint-guest-gone = { $name } ist raus. Lade jemanden ein.
hint-ring = Der Stein mit Ring verschwindet gleich.
hint-helper-win = Der Helfer zeigt, wo du gewinnen kannst.
hint-helper-block = Der Helfer sagt: Blocke dieses Feld.
hint-helper-board = Der Helfer sagt: Das gewinnt ein Brett.
hint-helper-danger = Vorsicht: Markierte Felder verlieren.
hint-away = Dein Gegenüber ist offline.
resigned = { $name } hat aufgegeben.
settings = { target-summary }, { variant }-Modus

tap-occupied = Wähle ein leeres Feld.
tap-round-over = Die Runde ist vorbei.
tap-astray = Da kam etwas dazwischen.
wait-for-turn = Warte, bis du dran bist.
ringed = Noch besetzt: erst nach deinem Zug frei.
wait-for-computer = Warte auf den Zug des Computers.

mute = Ton aus
undo = Rückgängig
resign = Aufgeben
resign-effect = Du verlierst diese Runde.
resign-effect-one-phone = Wer gerade dran ist, verliert diese Runde.
resign-confirm = Ja, aufgeben
take-back = Zurücknehmen <small>frag erst dein Gegenüber</small>


## Raum: die eigene Karte

card-action = . Figur wählen oder Namen ändern
piece-heading = Wähle eine Figur
piece = { $piece ->
   *[cat] Katze
    [dog] Hund
    [rabbit] Hase
    [fox] Fuchs
    [owl] Eule
    [frog] Frosch
    [otter] Otter
    [fish] Fisch
    [star] Stern
    [heart] Herz
    [moon] Mond
    [sun] Sonne
}
piece-none = X und O
helper = Helfer
helper-help = Zeigt auf ein Feld, auf dem du gewinnst oder blocken musst. Alle können das sehen, und für ein Match mit Helfer gibt es kein Abzeichen.
helper-is-on = , Helfer eingeschaltet
done = Fertig


## Raum: Ansagen

say-round = Runde { $number }, { variant }.
say-taken-back = Zug zurückgenommen.
say-played = { $name } hat { on-square } ein { $mark } gesetzt.
say-vanished = Das { $mark } { on-square } ist verschwunden.
say-your-turn = Du bist dran, mit { $mark }.
say-turn-of = { $name } ist dran, mit { $mark }.
say-doomed = Das { $mark } { on-square } verschwindet als Nächstes.
say-round-won = { $name } gewinnt die Runde mit der { line }.
say-match-won = { $name } gewinnt das Match mit der { line }.
say-draw = Unentschieden.
say-stalemate = Patt: 60 Züge und keine Reihe.
say-score = { $first }: { $first-score }, { $second }: { $second-score }.
say-unseated = Du hast keinen Platz mehr.
say-seat-open = Der zweite Platz ist frei.
say-guest-gone = { $name } spielt nicht mehr mit.
say-one-device = Ihr spielt beide auf diesem Gerät.
say-here = { $name } ist da.
say-away = { $name } ist offline.


## Raum: Ergebnisse

verdict-won = Sieg für { $name }
verdict-drawn = unentschieden
verdict-stalemate = Patt
round-result = Runde { $number }: { $verdict }
round-link = Runde { $number }<spoken>: { $verdict }</spoken>
last-round = <small>Letzte Runde:</small> { $verdict }
last-match = <small>Letztes Match:</small> { $verdict }
ended-in-line = Drei in einer Reihe im { $number }. Zug.
ended-full = Brett voll, keine Reihe.
ended-long = 60 Züge, also unentschieden.
takebacks-used = { $count ->
    [one] { $count } Rücknahme.
   *[other] { $count } Rücknahmen.
}
review = Analyse
next-round = Nächste Runde
next-round-in = { $variant ->
   *[classic] Zurück zu Klassik
    [vanish] Schwupps probieren
    [ultimate] Ultimate probieren
}
rematch = Revanche
next-level = Weiter mit Stufe { level-choice }
next-step = Weiter mit Stufe { $number }
classic-mastered = Für drei Unentschieden auf Stufe Profi gibt es ein Abzeichen! Mehr schafft im Klassik-Modus niemand. Im Schwupps-Modus kannst du gewinnen.
find-better-move = Besseren Zug finden
find-the-finish = Die Siegzüge nachspielen
rematch-in = Zu { variant } wechseln
total-score = Punkte
total-slips = Patzer
total-takebacks = Rücknahmen
total-draws = Remis
review-a-round = Eine Runde analysieren
matches-won = <small>Gewonnene Matches</small> { $first }: { $first-score }, { $second }: { $second-score }
result-shared = Tic-Tac-Toe: { $first }: { $first-score }, { $second }: { $second-score }. So lief die Runde:


## Raum: Plätze und Teilen

invites-you = { $name } lädt dich zum Spielen ein
join-again = Du hast keinen Platz mehr. Wieder mitspielen?
your-name = Dein Name
known-names = Zuletzt verwendete Namen
are-you = Bist du { $name }?
yes = Ja
name-if-not = Wenn nicht: dein Name
join = Mitspielen
unseated-heading = Du hast keinen Platz mehr
unseated-host = Dein Platz ist jetzt auf einem anderen Gerät. Um ihn zurückzuholen, wähle dort „{ private-heading }“.
unseated-guest = Dein Platz wurde freigegeben oder ist jetzt auf einem anderen Gerät. Zuschauen kannst du weiterhin.
watching-heading = Du schaust zu
are-you-host = Wenn du { $name } bist, öffne diesen Link in dem Browser, in dem du angefangen hast.
are-you-player = Wenn einer der Plätze dir gehört, öffne diesen Link in dem Browser, in dem du angefangen hast, oder öffne hier deinen privaten Link.
watching-one-phone = Dieses Match läuft an einem Handy. Wenn du mitspielen willst, bitte { $name }, im Menü auf „{ play-on-two }“ zu tippen.
watching-full = Beide Plätze sind besetzt, von { $first } und { $second }.
watching-computer = { $name } spielt gegen den Computer.
start-own-game = Eigenes Spiel starten

ask-name = Wer lädt ein? Gib deinen Namen ein.
skip = Überspringen
invite-heading = Jemanden einladen
share-heading = Diesen Raum teilen
show-qr = QR-Code
qr-code = QR-Code mit dem Link zum Raum
share = Teilen
copy = Kopieren
copy-link = Link kopieren
copied = Kopiert
room-code = Raumcode
link-is-local = Dieser Link funktioniert nur auf diesem Computer. Um jemanden mit einem Handy einzuladen, starte das Spiel nicht unter localhost, sondern unter der Netzwerkadresse dieses Computers, etwa 192.168.1.7.
play-on-one = Lieber nur auf diesem Gerät spielen
is-it-still = Spielt weiterhin { $name } mit?
someone-else = Nein, jemand anderes
play-on-two = Auf zwei Geräten spielen
play-on-two-effect = Der Platz von { $name } wird frei, und du bekommst einen Link zum Verschicken. Der Spielstand bleibt.
play-on-two-confirm = Ja, Platz freigeben
menu = Menü
face-to-face = Gegenübersitzen
face-to-face-help = Für ein Gerät, das flach zwischen euch liegt. Die obere Seite wird zur zweiten Person gedreht.
rename = Speichern
nudge = { $name } an den Zug erinnern
nudge-text = Du bist dran bei Tic-Tac-Toe, { $name }!
nudge-result = { $name } das Ergebnis schicken
nudge-result-text = Unsere Runde Tic-Tac-Toe ist vorbei, { $name }!
go-to-next-game = Nächstes Spiel
reopen-heading = Zweiten Platz freigeben
reopen-effect = { $name } verliert den Platz. Dann kannst du einladen, wen du willst, oder ihr spielt nur auf diesem Gerät.
reopen-confirm = Ja, Platz freigeben
leave-heading = Match verlassen
leave-effect = Der Spielstand bleibt, und wer den Link hat, kann deinen Platz übernehmen.
leave-confirm = Ja, verlassen
private-heading = Gerät wechseln
private-help = Öffne diesen privaten Link auf dem anderen Gerät oder füge ihn auf der Startseite der installierten App ein. Wer ihn hat, kann deinen Platz übernehmen.
private-is-local = Ersetze auf einem anderen Gerät localhost durch die Netzwerkadresse dieses Computers.
copy-private-link = Privaten Link kopieren

cookies-notice = Cookies wohl blockiert. Siehe unten.
cookies-heading = Cookies sind wohl blockiert
cookies-help = Das Spiel erkennt deinen Platz an einem Cookie, und dieser Browser hat keins zurückgeschickt. Erlaube Cookies für diese Website oder nimm einen anderen Browser. Bis dahin kannst du nur zuschauen.
follow-again = Spiel wieder verfolgen
pause-updates = Nicht automatisch aktualisieren

kept = Dieser Raum bleibt nach der letzten Änderung noch { $time } gespeichert.
kept-in-memory = Dieser Raum bleibt nach der letzten Änderung noch { $time } gespeichert, höchstens aber bis zum Neustart des Servers.
days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}
hours = { $count ->
    [one] { $count } Stunde
   *[other] { $count } Stunden
}
minutes = { $count ->
    [one] { $count } Minute
   *[other] { $count } Minuten
}
seconds = { $count ->
    [one] { $count } Sekunde
   *[other] { $count } Sekunden
}


## Raum: Verbindung

reconnecting = Verbinde neu…
connected = Verbunden.
no-answer = Noch keine Antwort. Neuer Versuch…
taps-wait = Warte noch: Deine letzte Eingabe ist unterwegs.
not-delivered = Das kam nicht an. Versuch es noch mal.
taps-dropped = Spätere Züge wurden nicht gespielt.
link-copied = Link kopiert.
signed-out = Abgemeldet? Tippe zum Neuladen.


## Offline

ready-offline = Jetzt auch offline spielbar
lobby-offline = Offline. Auf diesem Gerät geht’s trotzdem.
lobby-online = Wieder online.
opponent-link-offline = Per Link <small>braucht eine Verbindung</small>
listed-on-device = { $caption } · auf diesem Gerät
forget-effect-on-device = Das Match gibt es nur auf diesem Gerät. Danach ist es also weg.
hint-on-device = Auf diesem Gerät: { variant } bis { $target }
kept-on-device = Dieses Match ist nur auf diesem Gerät gespeichert. Darum kannst du es nicht teilen.
playing-offline = Du spielst offline
kept-apart = Der Server konnte das Match nicht übernehmen. Es bleibt jetzt nur auf diesem Gerät.
unreachable-heading = Keine Verbindung
unreachable = Der Server des Spiels antwortet nicht. Sobald er es tut, geht es hier von selbst weiter.
needs-connection = Um mit jemandem auf einem anderen Gerät zu spielen, brauchst du eine Verbindung.
not-on-device-heading = Nicht auf diesem Gerät
not-on-device = Offline-Matches bleiben auf dem Gerät, auf dem sie gespielt wurden. War es dieses, lade die Seite neu, sofern das Match nicht entfernt wurde.
cannot-keep = Dieses Gerät kann keine Matches speichern: Sein Speicher ist voll, abgeschaltet oder nicht lesbar.
crashed = Im Spiel selbst ist ein Fehler aufgetreten, darum hat sich nichts geändert. Versuch es noch mal.


## Rätsel

puzzles = Rätsel
puzzles-preview = Rätsel zu Tic-Tac-Toe: jeden Tag eins, und zum Üben so viele du willst
daily-heading = Rätsel des Tages
daily-ultimate = { daily-heading }: { rules-ultimate-heading }
daily-solved = Gelöst. Morgen gibt es ein neues.
daily-play = Zum Rätsel des Tages
daily-help = Montags ist es am leichtesten, sonntags am schwersten.
weekday = { $weekday ->
   *[0] Mo
    [1] Di
    [2] Mi
    [3] Do
    [4] Fr
    [5] Sa
    [6] So
}
today = Heute
calendar-date = { $day }. { $month ->
   *[1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
    [12] Dezember
} { $year }
day-solved = { $caption }<spoken>, gelöst</spoken>
day-helped = { $caption }<spoken>, mit Hilfe gelöst</spoken>
count-clean = <b>{ $count }</b> ohne Hilfe gelöst
count-helped = <b>{ $count }</b> mit Hilfe gelöst
practice-heading = Üben
practice-help = Die hervorgehobene Schaltfläche zeigt deine Stufe. Die Stufe steigt, wenn du ein Rätsel ohne Hilfe löst, und sinkt, wenn du danebenliegst.
practice-variant = { variant-summary }: Sieg in…
practice-length = <spoken>{ variant-summary }: Sieg in </spoken>{ $count }
mistakes-heading = Deine eigenen Fehler
mistakes-help = Du hast eine Runde verloren oder einen Sieg verpasst? Dann tippe auf „{ find-better-move }“. Dieses Gerät merkt sich deine letzten 20 Fehler als Rätsel, bis du sie löst. Bei { rules-ultimate-heading } tippst du in der Analyse auf „{ try-again }“. Davon bleiben fünf.
clear-mistakes = Diese Fehler löschen
clear-mistakes-effect = Sie verschwinden für immer aus dieser Liste.
progress-heading = Was sich dieses Gerät merkt
progress-kept = In einem Cookie stehen deine gelösten Rätsel, deine Stufen beim Üben, deine offenen Fehler und deine Abzeichen. Der Server speichert nichts davon. Dasselbe Cookie zählt deine Runden gegen den Computer.
clear-confirm = Alles löschen

puzzle-heading = Rätsel <small>{ variant }</small>
puzzle-of-day = Tagesrätsel <small>{ $date }, { variant }</small>
puzzle-of-your-own = Wendepunkt <small>{ variant }</small>
all-puzzles = Alle Rätsel
challenge-win = Gewinnst du mit { $mark } { in-moves }?
challenge-draw = Rettest du mit { $mark } das Unentschieden?
puzzle-preview = Ein Tic-Tac-Toe-Rätsel im { variant }-Modus. Öffne den Link und mach deinen Zug.
goal-win = Sieg in { $count } mit { $mark }
goal-draw = Halte das Remis mit { $mark }
goal-better = Guter Zug für { $mark }?
puzzle-solved = Gelöst!
puzzle-told = Das ist die Lösung
puzzle-wrong = Leider nicht
puzzle-help = „Sieg in 3“ heißt: dein Zug, die Antwort und dein Zug zum Sieg. Nur der schnellste Sieg zählt.

puzzle-counting = Gezählt werden die Züge beider Seiten.
puzzle-one-move = Finde einen Zug, der nicht verliert.
puzzle-ages = Die Punkte unter jedem Stein zeigen, wie viele Züge ihm noch bleiben.
puzzle-reply = Richtig! { $mark } hat { on-square } geantwortet.
puzzle-answer = Das richtige Feld ist { on-square }. Setz dorthin.
solved-win = Das ist der schnellste Sieg.
solved-draw = Dieser Zug hält das Unentschieden.
told-not-counted = Die Lösung wurde gezeigt, deshalb zählt es nicht als gelöst.
solved-already = Du hast es schon gelöst. Spiel es gern noch einmal.
wrong-but-wins = Das gewinnt auch, aber erst { in-moves }. Es geht schneller.
wrong-miscounted = Dein Stein mit Ring ist weg: keine Reihe. { $mark } antwortet { on-square }.
wrong-loses-now = { $mark } antwortet { on-square } und gewinnt.
wrong-loses = { $mark } antwortet { on-square } und kann dann den Sieg erzwingen.
wrong-draws = { $mark } antwortet { on-square } und hält das Unentschieden.
idea-finish = Mit diesem Zug kannst du eine Reihe vollmachen.
idea-block = Dein Gegenüber hat gleich eine Reihe. Verhindere das zuerst.
idea-defend = Lass deinem Gegenüber keinen Weg, den Sieg zu erzwingen.
idea-fork = Drohe an zwei Stellen zugleich.
idea-unstoppable = Plane eine Reihe, die kein Zug stoppt. Was verschwindet, blockt nicht.
idea-force = Drohe so, dass nur eine Antwort bleibt.
idea-quiet = Gesucht ist ein Zug ohne Drohung. Denk dir die ältesten Steine weg.
puzzle-any-good = Jeder Zug zählt, der etwa so gut ist wie der beste.
solved-better = Das ist ein guter Zug.
wrong-weaker = Es gibt einen stärkeren Zug.
puzzle-reply-in = Richtig! Antwort von { $mark }: { place }.
puzzle-answer-in = Setz auf die Glühbirne: { place }.
wrong-loses-in = { $mark } antwortet und gewinnt: { place }.
wrong-escapes = So hält { $mark } zu lange durch: { place }.
idea-board = Such auf dem { board-name }.
idea-capture = Der Zug gewinnt ein kleines Brett.
idea-sending = Der Zug gewinnt kein Brett. Wohin schickt jedes Feld dein Gegenüber?

show-hint = Tipp
show-answer = Lösung zeigen
try-again = Noch einmal
next-puzzle = Nächstes Rätsel
share-puzzle = Dieses Rätsel teilen
mistake-kept = Dieses Gerät hebt es <a>bei deinen Rätseln</a> auf, bis du es löst.
boast-heading = Weitersagen
boast = Ich habe das Tic-Tac-Toe-Rätsel vom { $date } ohne Hilfe gelöst: Sieg { in-moves }. Schaffst du das auch?
boast-helped = Ich habe das Tic-Tac-Toe-Rätsel vom { $date } mit etwas Hilfe gelöst: Sieg { in-moves }. Schaffst du es ohne?
boast-date-ultimate = { $date } ({ rules-ultimate-heading })


## Analyse

review-title = Analyse, Zug { $number }
review-preview-title = Eine Runde Tic-Tac-Toe in der Analyse
review-preview = Geh sie Zug für Zug durch und sieh, was jedes Feld wert war.
review-heading = Analyse <small>{ variant }, Zug { $number } von { $total }</small>
mark-wins = <spoken>{ $mark } </spoken>gewinnt
mark-to-move = <spoken>{ $mark } </spoken>ist dran
side = <spoken>{ $mark }: </spoken>{ $name }
round-damaged = Ein Teil dieses Links ist beschädigt, darum fehlt der Rest der Runde. Lass dir den Link noch einmal schicken.
slip-by = { $slip ->
   *[missed-win] Patzer: { $name } hat { on-square } den Sieg übersehen.
    [allowed-win] Patzer: { $name } hätte { on-square } blocken müssen.
}
turning-here = Der letzte Zug war der Wendepunkt.
outlook-win = { $name } kann den Sieg { in-moves } erzwingen.
outlook-loss = Bei bestem Spiel verliert { $name } { in-moves }.
outlook-draw = Bei bestem Spiel endet das unentschieden.
outlook-over = Geh zurück und sieh, was sonst möglich war.
stepper = Die Runde Zug für Zug
step-start = Anfang
step-back = Einen Zug zurück
step-forward = Einen Zug vor
step-end = Ende
what-if = Was wäre, wenn?
back-to-round = Zurück zur Runde

play-on-heading = Ab hier weiterspielen
play-on-help = Spiel mit { $mark } gegen den Computer weiter. Wähle seine Stufe:

turning-heading = Der Wendepunkt
turning-win-to-loss = Im { $number }. Zug hat { $name } das Feld { on-square } genommen und damit den Sieg an { $other } verschenkt.
turning-win-to-draw = Im { $number }. Zug hat { $name } das Feld { on-square } genommen und damit einen sicheren Sieg vergeben.
turning-draw-to-loss = Im { $number }. Zug hat { $name } das Feld { on-square } genommen. Danach konnte { $other } den Sieg erzwingen.
better-won-for = Mit dem Feld { on-square } hätte { $name } gewonnen.
better-won = Das Feld { on-square } hätte den Sieg gebracht.
better-drew = Das Feld { on-square } hätte das Unentschieden gerettet.
turning-show = Diesen Moment zeigen
no-turning-heading = Kein Wendepunkt
no-turning-won = Niemand hat ein Unentschieden oder einen Sieg verschenkt. X konnte den Sieg vom ersten Zug an erzwingen.
no-turning-drawn = Niemand hat ein Unentschieden oder einen Sieg verschenkt. Gut gespielt, ihr beiden!
no-turning-given = Ab der Stellung, in der das Spiel begann, hat niemand ein Unentschieden oder einen Sieg verschenkt.
no-turning-yet-heading = Noch kein Wendepunkt
no-turning-yet = Bisher hat niemand etwas verschenkt. Tippe auf ein Feld, um es auszuprobieren.

moves-heading = Die Züge
listed-move = <spoken>{ $mark }, </spoken>{ square }
listed-turning-point = Wende
listed-slip-tag = Patzer
listed-slip = { $slip ->
   *[missed-win] Patzer: Sieg { on-square } übersehen
    [allowed-win] Patzer: { on-square } nicht geblockt
}
share-position = Diese Stellung teilen
share-position-help = Dieser Link läuft nie ab und führt in keinen Raum.
review-help = Jedes leere Feld zeigt, wie die Runde für die Seite am Zug ausgeht, wenn beide von da an perfekt spielen. „Sieg in 3“ zählt die Züge beider Seiten.


## Ablehnungen

refused-spent-token = Dieser private Link gilt nicht mehr.
refused-not-seated = Du hast in diesem Raum keinen Platz.
refused-stale = Das Spiel ist schon weiter. Schau nach.
refused-round-over = Diese Runde ist vorbei.
refused-not-your-turn = Du bist noch nicht dran.
refused-occupied = Dieses Feld ist besetzt.
refused-too-late = Zu spät, um den Zug zurückzunehmen.
refused-nothing-to-undo = Du hast keinen Zug zum Zurücknehmen.
refused-round-not-over = Diese Runde ist noch nicht vorbei.
refused-match-over = Match vorbei. Starte eine Revanche.
refused-match-not-over = Das Match ist noch nicht vorbei.
refused-room-full = Kein Platz frei. Du kannst zuschauen.
refused-computer-seat = Der Computer behält seinen Platz.
refused-piece-taken = Diese Figur hat schon dein Gegenüber.
refused-two-devices = Auf zwei Geräten gibt es keinen Helfer.


## Probleme

cross-site-heading = Nicht von hier
cross-site = Das Formular kam von einer anderen Website und wurde darum ignoriert.
too-large-heading = Zu viel zum Senden
too-large = Das war mehr, als hier in ein Formular passt.
too-slow-heading = Das hat zu lange gedauert
too-slow = Das Formular war zu lange unterwegs. Versuch es noch mal.
rate-limited-heading = Nicht so schnell
rate-limited = Zu viel auf einmal. Versuch es gleich noch mal.
no-room-heading = Raum nicht gefunden
no-room = Es gibt keinen Raum mit diesem Code. Vielleicht ist ein Tippfehler darin, oder der Raum ist abgelaufen.
incomplete-heading = Da fehlt ein Stück
incomplete = Der Link oder Code ist unvollständig. Kopiere ihn ganz oder lass ihn dir noch einmal schicken.
no-page-heading = Hier ist nichts
no-page = Unter dieser Adresse gibt es keine Seite.
wrong-method = Diese Adresse nimmt solche Anfragen nicht an.
already-resumed-heading = Du hast schon einen Platz
already-resumed = Dieser private Link wurde bereits benutzt, und dieses Gerät hat schon einen Platz.
no-cookie-heading = Cookies sind blockiert
no-cookie = Für einen Platz braucht es ein Cookie, und dieser Browser hat keins geschickt. Erlaube hier Cookies oder nimm einen anderen Browser.

unavailable-heading = Das geht gerade leider nicht
busy = Der Server hat sehr viel zu tun. Versuch es gleich noch mal.
full = Der Server ist zu voll für einen neuen Raum. Versuch es später noch mal.
cannot-save = Der Server kann gerade nicht speichern. Darum hat sich nichts geändert.
save-uncertain = Der Server konnte nicht bestätigen, dass das gespeichert wurde. Schau im Spiel nach, bevor du es noch mal versuchst.
cannot-load = Der Server konnte diesen Raum nicht lesen. Versuch es später noch mal.

failed-heading = Das hat nicht geklappt
cut-off = Das Formular ist nicht vollständig angekommen.
link-too-long = Der Link zu diesem Raum ist zu lang für einen QR-Code.
damaged-link-heading = Dieser Link ist beschädigt
damaged-link = Ein Teil fehlt oder wurde verändert. Lass dir den Link noch einmal schicken oder wähle ein anderes Rätsel.
bad-move = { $reason ->
   *[occupied] Zug { $number } ({ $written }) geht nicht: Das Feld ist besetzt.
    [round-over] Zug { $number } ({ $written }) geht nicht: Die Runde ist schon vorbei.
    [not-a-square] Zug { $number } ({ $written }) geht nicht: Die Felder haben die Nummern 1 bis 9.
}
bad-try = { $reason ->
   *[occupied] Versuch { $number } ({ $written }) geht nicht: Das Feld ist besetzt.
    [round-over] Versuch { $number } ({ $written }) geht nicht: Das Rätsel ist schon zu Ende.
    [not-a-square] Versuch { $number } ({ $written }) geht nicht: Die Felder haben die Nummern 1 bis 9.
}
no-puzzle-heading = Hier ist kein Rätsel
no-puzzle-finished = Diese Runde ist vorbei. Es gibt also keinen Zug zu finden.
no-puzzle-lost = Diese Stellung ist für die Seite am Zug verloren. Es gibt also keinen guten Zug zu finden.
no-puzzle-unproved = In dieser Stellung ließ sich kein kurzer erzwungener Sieg beweisen. Sie ist also kein Rätsel.
no-such-length = Das Feld „in“ muss bei { variant }-Rätseln eine ungerade Zahl von { $number } bis { $total } sein.
name-too-long = { $count ->
    [one] Ein Name darf höchstens { $count } Zeichen lang sein.
   *[other] Ein Name darf höchstens { $count } Zeichen lang sein.
}
code-missing = Dafür brauchst du den Code oder Link eines Raums.
field-not-form = Das Feld „{ $field }“ muss als { $choices } gesendet werden.
field-repeated = Das Feld „{ $field }“ wurde zweimal angegeben, mit verschiedenen Werten.
field-not-listed = Das Feld „{ $field }“ muss einen dieser Werte haben: { $choices }.
field-not-number = Das Feld „{ $field }“ muss eine ganze Zahl sein.
field-not-date = Das Feld „{ $field }“ muss ein Datum wie 2026-12-25 sein.
field-not-square = Das Feld „{ $field }“ muss eine Zahl von 1 bis 9 sein.
field-missing = Das Feld „{ $field }“ fehlt.
field-needs-computer = Das Feld „{ $field }“ gilt nur für ein Match gegen den Computer.
field-finished = Das Feld „{ $field }“ enthält eine beendete Runde, die sich nicht weiterspielen lässt.
field-illegal = Das Feld „{ $field }“ enthält einen Zug, der dort nicht möglich ist.


## Ultimate

board-name = { $board ->
    [top-left] Brett oben links
    [top-middle] Brett oben Mitte
    [top-right] Brett oben rechts
    [middle-left] Brett Mitte links
   *[centre] Brett in der Mitte
    [middle-right] Brett Mitte rechts
    [bottom-left] Brett unten links
    [bottom-middle] Brett unten Mitte
    [bottom-right] Brett unten rechts
}
place = { board-name }, Feld { square }

board-playable = { board-name }, hier setzen
board-won = { board-name }, von { $mark } gewonnen
board-drawn = { board-name }, unentschieden
square-frees = { square-empty }, lässt dein Gegenüber das Brett wählen

ultimate-length = Eine Runde Ultimate dauert etwa zehn Minuten. Probier es also mit 1 Punkt zum Sieg.
hint-opening = Dein Feld bestimmt das nächste Brett.
hint-sending = Jedes Feld führt zum passenden Brett.
hint-sent = Nächster Zug: { board-name }.
hint-anywhere = Nächster Zug: beliebiges offenes Brett.
refused-wrong-board = Dieses Brett ist gerade nicht erlaubt.

say-played-in = { $name } hat ein { $mark } gesetzt: { place }.
say-board-won = { $mark } gewinnt das { board-name }.
say-board-drawn = Das { board-name } endet unentschieden.
ended-closed = Alle Bretter geschlossen, keine Reihe.

rules-ultimate-heading = Ultimate
rules-ultimate = Neun kleine Bretter bilden ein großes. Mit drei Zeichen in einer Reihe gewinnst du ein kleines Brett, mit drei kleinen Brettern in einer Reihe die Runde. X darf überall beginnen. Danach bestimmt das Feld, auf das du setzt, auf welchem Brett dein Gegenüber spielen muss.
rules-ultimate-sent = X hat auf ein Feld oben rechts gesetzt, also muss O auf dem Brett oben rechts spielen.
rules-ultimate-closed = Ein Brett ist geschlossen, sobald es gewonnen oder voll ist. Wer auf ein geschlossenes Brett geschickt wird, darf sich ein offenes aussuchen. Ein volles Brett ohne Reihe zählt für niemanden. Sind alle Bretter geschlossen und es gibt keine Reihe, endet die Runde unentschieden, egal wer mehr Bretter hat.
rules-ultimate-free = Der letzte Zug führt zu einem Brett, das schon gewonnen ist. Für den nächsten ist also jedes offene Brett erlaubt.
rules-ultimate-won = Drei Bretter in einer Reihe gewinnen die Runde.
rules-ultimate-keyboard = Auf der Tastatur drückst du die Nummer des Felds. Darfst du das Brett wählen, drückst du zuerst die Nummer des Bretts. Mit Esc nimmst du die Wahl des Bretts zurück.
rules-ultimate-computer = Niemand weiß bisher, wie man Ultimate perfekt spielt, auch der Computer nicht. Er hat zehn Stufen. Die unteren schauen nur ein oder zwei Züge voraus und schätzen die Lage oft falsch ein. Mit jeder Stufe denkt er weiter voraus, und Stufe 10 ist sehr schwer zu schlagen.

lesson-sending = Mit jedem Zug tust du zwei Dinge: Du besetzt ein Feld und bestimmst das Brett für dein Gegenüber. Das Zweite ist oft wichtiger. In diesen Stellungen schicken alle Felder bis auf eines dein Gegenüber dorthin, wo es die Runde gewinnt.
task-sending = Nur ein Feld verliert nicht sofort. Finde es.
lesson-sending-title = Dein Feld bestimmt das nächste Brett
lesson-poison-title = Erst schauen, dann schicken
lesson-poison = Schau dir das Brett an, zu dem dein Feld führt. Hat dein Gegenüber dort zwei in einer Reihe, kann es das Brett sofort gewinnen. Dann ist ein anderes Feld meist besser. Sogar ein Feld, mit dem du ein Brett gewinnst, kann so eine Falle sein.
task-poison = Finde das beste Feld, das deinem Gegenüber kein Brett schenkt.
lesson-free-title = Freie Wahl ist ein Geschenk
lesson-free = Führt dein Feld zu einem geschlossenen Brett, hat dein Gegenüber freie Wahl. Lass das nur zu, wenn du etwas dafür bekommst.
task-free = Finde das beste Feld, das keine freie Wahl erlaubt.
lesson-lines-title = Nicht jedes Brett ist gleich viel wert
lesson-lines = Das Brett in der Mitte liegt auf vier Reihen, eins in der Ecke auf drei und eins am Rand auf zwei. Kämpfe um die Bretter, die mit deinen in einer Reihe liegen, und verzichte auf die anderen.
task-lines = Gewinne das Brett, das dich einer Reihe am nächsten bringt.
lesson-sacrifice-title = Ein Brett opfern
lesson-sacrifice = Manchmal lässt das beste Feld dein Gegenüber ein Brett gewinnen. Frag dich, ob ihm dieses Brett zu einer Reihe verhilft und wohin dich das Feld schickt, mit dem es das Brett gewinnt.
task-sacrifice = Finde das Brett, das du opfern kannst.
lesson-counting-title = Das Ende durchrechnen
lesson-counting = Sind nur noch wenige Felder frei, hör auf zu raten. Finde das Brett, mit dem du die Runde gewinnst. Such dann ein Feld, nach dem dich jede Antwort dorthin schickt oder dir die Wahl lässt.
lesson-heading = Lektion { $number }: { $title }
puzzle-of-lesson = Lektion { $number } <small>{ $title }</small>
all-lessons = Alle Lektionen
learning-heading = { rules-ultimate-heading } lernen
lessons-done = Geschaffte Lektionen: { $number } von { $total }

percent = { $percent } %
outlook-estimate = Geschätzte Chancen: X { $crosses }, O { $noughts }.
outlook-proved = { $outcome ->
   *[win] Bewiesen: { $name } kann den Sieg erzwingen.
    [draw] Bewiesen: Bei bestem Spiel endet es für { $name } unentschieden.
    [loss] Bewiesen: Bei bestem Spiel verliert { $name }.
}
worth-estimate = { square }: etwa { percent } für { $mark }
worth-proved = { $outcome ->
   *[win] { square }: bewiesener Sieg für { $mark }
    [draw] { square }: bewiesenes Unentschieden für { $mark }
    [loss] { square }: bewiesener Verlust für { $mark }
}
slip-in-board = { $slip ->
   *[missed-win] Patzer: { $name } hat den Sieg verpasst ({ place }).
    [allowed-win] Patzer: { $name } hatte einen sicheren Zug ({ place }).
}
chances-graph = Ein Diagramm mit den Chancen beider Seiten nach jedem Zug. Punkte zeigen die teuren Züge.
costliest-heading = Die teuersten Züge: { $name }
costly-move = { $number }. Zug: { place }
costly-better = Die Glühbirne zeigt einen besseren Zug ({ place }).
costly-reply = Beste Antwort zeigen
costly-instead = Besseren Zug zeigen
why-gave-board = Nach diesem Zug konnte { $mark } sofort das { board-name } gewinnen.
why-gave-choice = Nach diesem Zug durfte { $mark } das Brett frei wählen.
why-missed-board = Dieser Zug hat die Chance ausgelassen, das { board-name } zu gewinnen.
why-missed-block = Dieser Zug hat die Reihe von { $mark } im { board-name } nicht geblockt.
why-missed-win = Dieser Zug hat einen sicheren Sieg verschenkt.
why-allowed-win = Nach diesem Zug konnte { $mark } den Sieg erzwingen.
why-weaker = Ein anderer Zug war stärker.
none-costly = Kein Zug hat viel gekostet.
chances-help = Ein Haken zeigt die besten Felder, ein Punkt die fast so guten. „?“ ist schwächer und „??“ viel schwächer. Tippe auf ein Feld, um es auszuprobieren.
chances-stepping = Tippe auf das Diagramm, um zu einem Zug zu springen. Bei „{ what-if }“ spielt ein Schritt vorwärts das beste Feld.

bad-move-board = Zug { $number } ({ $written }) geht nicht: Das ist das falsche Brett.
bad-move-pair = Zug { $number } ({ $written }) geht nicht: Ein Zug besteht aus zwei Ziffern von 1 bis 9.
field-not-place = Das Feld „{ $field }“ muss aus zwei Ziffern von 1 bis 9 bestehen: erst das Brett, dann das Feld darauf.


## Turniere

tournament = Turnier
tournament-invitation = Turnier veranstalten <small>für Klasse, Party oder Büro</small>
tournament-new-heading = Turnier veranstalten
tournament-new-lead = Zeig einen Code auf einem Bildschirm. Alle spielen auf dem eigenen Gerät mit und bekommen nach jedem Spiel ein neues Gegenüber.
names-label = Namen
names-typed = Eigene <small>selbst eingetippt</small>
names-generated = Erfundene <small>wie Otter 7</small>
minutes-label = Dauer in Minuten
minutes-help = Lass das Feld leer, um aufzuhören, wann du willst.
tournament-create = Code holen
tournament-needs-connection = Ein Turnier braucht eine Verbindung.
generated-name = { piece } { $number }
tournament-title = Turnier <small>im { variant }-Modus</small>
tournament-preview-title = Spiel mit beim Tic-Tac-Toe-Turnier
tournament-preview = Öffne den Link zum Mitspielen. Du brauchst kein Konto.
tournament-listed = Zurück zu deinem Turnier
tournament-listed-over = Ergebnisse deines Turniers

door-address = Geh auf
door-code = und tippe ein:
door-locked = Die Tür ist zu, also kann niemand mehr dazukommen.
tournament-qr = QR-Code mit dem Link zum Turnier
player-count = { $count ->
    [one] { $count } Person
   *[other] { $count } Personen
}
more-players = { $count ->
    [one] und { $count } weitere Person
   *[other] und { $count } weitere
}
nobody-yet = Noch ist niemand dabei.
time-left = Restzeit
standings = Rangliste
column-rank = Rang
column-name = Name
column-points = Punkte
column-wins = Gewonnen
column-draws = Remis
column-losses = Verloren
scoring = Ein Sieg bringt 3 Punkte, ein Unentschieden 1 Punkt.
points = { $count ->
    [one] { $count } Punkt
   *[other] { $count } Punkte
}
live-games = Laufende Spiele
watch-game = Bei { versus } zuschauen
last-games = Die letzten Spiele laufen.
podium-heading = Das Siegertreppchen
no-games = Kein Spiel wurde zu Ende gespielt.
show-screen = Großansicht zeigen

tournament-start = Starten
tournament-finish = Beenden
end-now = Sofort beenden
end-now-effect = Die laufenden Spiele zählen dann für niemanden.
end-now-confirm = Ja, beenden
lock-door = Tür schließen
unlock-door = Tür öffnen
manage-players = Wer mitspielt
download-results = Ergebnisse herunterladen
run-again = Noch ein Turnier
go-to-next = Zum neuen Turnier
back-to-tournament = Zurück zum Turnier
player-name = Name
remove-player = Entfernen
remove-player-effect = Spielt die Person gerade, gewinnt ihr Gegenüber. Du kannst sie später wieder hereinlassen.
removed-heading = Entfernt
restore-player = Wieder hereinlassen
join-as-player = Selbst mitspielen
controls-heading = Steuerung auf ein anderes Gerät übertragen
controls-help = Wer diesen privaten Link hat, kann die Steuerung übernehmen. Zeig ihn also nicht auf dem Beamer.
controls-reveal = Link und QR-Code zeigen
controls-question = Steuerung auf diesem Gerät übernehmen?
controls-effect = Das alte Gerät kann das Turnier dann nur noch anzeigen, und dieser Link gilt nicht mehr.
controls-confirm = Steuerung übernehmen

tournament-join-heading = Beim Turnier mitspielen
tournament-join-generated = Du bekommst einen Namen.
you-are = Du bist { $name }
wait-start = Du bist dabei! Die Turnierleitung startet gleich.
wait-playing = Du bist gleich dran. Erst muss ein Spiel zu Ende gehen…
wait-fair = Wir warten auf ein anderes Gegenüber, damit alle drankommen…
wait-alone = Wir warten, bis noch jemand bereit ist…
wait-server = Der Server kann gerade kein Spiel starten. Neuer Versuch…
you-are-resting = Du machst Pause und wirst für kein Spiel eingeteilt.
you-were-slow = Dein Gegenüber hat sich den Sieg genommen, darum machst du jetzt Pause.
you-are-between = Bereit für das nächste Spiel?
you-are-playing = Zu deinem Spiel
next-game = Nächstes Spiel
rest = Pause machen
your-place = Rang { $number } von { $total }, { points }
see-results = Ergebnisse ansehen
your-games = Deine Spiele
game-won = Sieg gegen { $name }
game-lost = Niederlage gegen { $name }
game-drawn = Unentschieden gegen { $name }
game-void = Nicht beendet, gegen { $name }
tag-playing = spielt
tag-ready = bereit
tag-resting = Pause

hint-tournament = Turnierspiel im { variant }-Modus
hint-hurry = Zieh bald, sonst kannst du verlieren.
hint-claimed = { $name } hat zu lange nicht gezogen.
hint-forfeit = Die Turnierleitung hat { $name } entfernt.
hint-void = Das Turnier endete mitten im Spiel.
no-result = Kein Ergebnis
claim-heading = { $name } zieht nicht
claim-help = Du kannst weiter warten oder dir den Sieg nehmen.
claim = Sieg nehmen

refused-tournament-game = Das geht in einem Turnierspiel nicht.
refused-too-early = Zu früh, um dir den Sieg zu nehmen.
refused-no-clock = „Sieg nehmen“ gibt es nur im Turnier.
refused-not-organiser = Das darf nur die Turnierleitung.
refused-not-player = Du spielst bei diesem Turnier nicht mit.
refused-no-player = Diese Person ist nicht im Turnier.
refused-tournament-full = Dieses Turnier ist voll.
refused-tournament-over = Dieses Turnier ist vorbei.
refused-tournament-not-over = Dieses Turnier ist noch nicht vorbei.
refused-removed = Die Turnierleitung hat dich entfernt.
no-tournament-heading = Turnier nicht gefunden
no-tournament = Unter diesem Link gibt es kein Turnier. Vielleicht ist ein Tippfehler darin, oder das Turnier ist abgelaufen.
no-pin = Kein offenes Turnier hat diesen Code. Vielleicht ist ein Tippfehler darin, die Tür ist zu oder das Turnier ist vorbei. Falls der Code zu einem Raum gehört, ist er unvollständig.
field-not-in-range = Das Feld „{ $field }“ muss eine ganze Zahl von { $number } bis { $total } sein.

## A tournament as a lesson

format-label = Modus
format-arena = Arena <small>immer neue Spiele</small>
format-all = Jeder gegen jeden <small>je zweimal</small>
format-help = Die Arena passt zu einer Party oder einer großen Klasse. „Jeder gegen jeden“ zeigt, wer von bis zu 24 Personen oder Bots am besten spielt.
games-left = { $count ->
    [one] Noch { $count } Spiel
   *[other] Noch { $count } Spiele
}
wait-others = Du hast gegen alle gespielt. Wir warten, bis die anderen fertig sind…
cross-table = Kreuztabelle
cross-table-help = Jede Zeile zeigt die Punkte einer Person gegen jedes Gegenüber: erst mit X, dann mit O.
rule-card = { $variant ->
   *[classic] Drei in einer Reihe gewinnen: waagerecht, senkrecht oder diagonal.
    [vanish] Du behältst nur drei Steine. Setzt du einen vierten, verschwindet dein ältester.
    [ultimate] Das Feld, auf das du setzt, schickt dein Gegenüber auf das passende Brett.
}

pause = Anhalten
unpause = Fortsetzen
paused = Die Turnierleitung hat alles angehalten.
organiser-controls = Steuerung für die Turnierleitung
finish-effect = Es beginnen keine neuen Spiele mehr, und das lässt sich nicht rückgängig machen. Laufende Spiele zählen noch.
finish-confirm = Ja, beenden
merge-label = Das ist dieselbe Person wie
merge-effect = Sie spielt auf dem neuen Gerät mit ihrem alten Namen und ihren Punkten weiter.
merge = Beide zusammenführen
refused-has-played = Der neue Eintrag hat schon ein Spiel.
add-computer = Computer mitspielen lassen
add-computer-help = Bei „Jeder gegen jeden“ spielt er gegen alle. In der Arena springt er ein, wenn jemand übrig bleibt.
controls-qr = QR-Code mit dem privaten Link
delete-heading = Dieses Turnier löschen
delete-effect = Die Namen und Spiele werden sofort gelöscht, und das lässt sich nicht rückgängig machen. Frühere oder spätere Durchgänge musst du einzeln löschen.
delete-confirm = Ja, löschen

not-you = Du bist nicht { $name }?
not-you-effect = { $name } behält alle Punkte und kann später auf diesem Gerät weiterspielen.
back-as = Ich bin { $name }

no-points = In der Rangliste hat niemand Punkte.
discuss = Spiele besprechen
game-count = { $count ->
    [one] { $count } Spiel
   *[other] { $count } Spiele
}
outcomes-heading = Wer hat gewonnen?
outcomes-help = Hier zählen nur Spiele, die zu Ende gespielt wurden.
mark-won = Sieg für { $mark }
perfect-classic = Spielen beide fehlerfrei, endet jedes Spiel unentschieden.
perfect-vanish = Spielen beide fehlerfrei, beginnt X auf einem Randfeld und gewinnt immer.
openings-heading = Ergebnisse je nach erstem Zug
openings-help = Jedes Feld zeigt, wie viele Spiele dort begonnen haben und wie sie ausgegangen sind.
opening-result = { $caption }: Siege für X: { $first-score }, Siege für O: { $second-score }, Unentschieden: { $count }.
opening-wins = <small>Fehlerfrei:</small> X gewinnt
opening-draws = <small>Fehlerfrei:</small> Remis
talking-heading = Spiele zum Besprechen
talk-comeback = Die größte Aufholjagd
talk-mistake = Der häufigste Verlustzug <small>{ game-count }</small>
talk-missed = Ein verpasster Sieg
talk-quickest = Der schnellste Sieg
talk-longest = Das längste Spiel
all-games = Alle Spiele
later-games = Spätere Spiele
game-number = Spiel { $number }
where-to-go = Wohin soll { $mark } setzen?
column-game = Spiel
column-winner = Sieg für
