### French, model-translated.
###
### throw: lancer (throw again: relancer; throw a 3: faire 3)
### sticks: bâtonnets
### pale side: face claire
### Dark, Light: Noir, Blanc
### piece: pion
### pawn: pion
### square: case
### move/step: coup (to move a piece: déplacer, jouer)
### pair: paire
### block: barrage
### swap: échange, échanger
### capture: prise, prendre
### drown: se noyer, noyade
### bear off: sortir
### home: base
### safe square: refuge
### round: manche (of a tournament: ronde)
### match: match
### rating: cote (rated game: partie classée)
### tournament: tournoi
### bye: repos
### House of Rebirth: Renaissance
### House of Happiness: Bonheur
### the water: l'eau
### Three Truths: Trois Vérités
### Re-Atoum: Rê-Atoum
### Horus: Horus

## Shared words

language-name = Français
side-dark = Noir
side-light = Blanc
# OUTDATED former-player = Profil effacé
anyone = n'importe qui
no-name = (sans nom)
level-novice = Novice
level-scribe = Scribe
level-pharaoh = Pharaon
clock-5m-3s = 5 minutes par camp, plus 3 secondes par coup
clock-15m-5s = 15 minutes par camp, plus 5 secondes par coup
clock-2m = 2 minutes par coup
clock-10m = 10 minutes par coup
clock-1h = 1 heure par coup
clock-1d = 1 jour par coup
clock-3d = 3 jours par coup
style-tiles = cases dessinées
style-unicode = émojis simples
style-text = texte, pour lecteur d'écran
house-15 = Renaissance
house-26 = Bonheur
house-27 = l'eau
house-28 = Trois Vérités
house-29 = Rê-Atoum
house-30 = Horus
place-home = base
place-off = sorti
typed-home = base, maison, départ, depart, réserve, reserve, camp
typed-off = sorti, sortie, sortir, sort, sors, dehors, hors, hors du plateau, arrivée, arrivee, fin
typed-to = à, a, vers, en, sur, au, jusqu'à, jusqu’à, jusqu'a, jusqu’a, jusqu'en, jusqu’en
typed-filler = de, du, depuis, la, le, l', l’, case, pion
step-in-words = { $to ->
    [sorti] { $from } { $to }
   *[other] { $from } vers { $to }
  }
steps-in-order = { $first }, puis { $second }
no-move = aucun coup
month = { $month ->
    [1] janvier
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
   *[12] décembre
  } { $year }
date = { $day ->
    [1] 1er
   *[other] { $day }
  } { $month ->
    [1] janv.
    [2] févr.
    [3] mars
    [4] avr.
    [5] mai
    [6] juin
    [7] juil.
    [8] août
    [9] sept.
    [10] oct.
    [11] nov.
   *[12] déc.
  } { $year }
percent = { $whole },{ $tenth } %
page-of = Page { $page } sur { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } min)
rated = classée
unrated = non classée
# OUTDATED unrated-no-server = non classée : il faut un serveur qui m'a ajouté
unrated-daily-limit = non classée : vous avez déjà joué vos { $limit } parties classées du jour ensemble

## Buttons. Keep them very short: a phone fits two or three on a line.

button-accept = Accepter
button-decline = Refuser
button-throw = Lancer
button-auto-on = Auto: oui
button-auto-off = Auto: non
button-more = Plus
button-hint = Conseil
# OUTDATED button-bring-down = Afficher en bas
button-how-to-play = Comment jouer
button-resign = Abandonner
button-keep-playing = Continuer
button-rematch = Revanche
button-review = Analyse
button-replay = Revoir
# OUTDATED button-mistakes = Coups coûteux
button-see-in-replay = Revoir ce coup
button-download = Télécharger
button-previous = Précédent
button-next = Suivant
button-first = Début
button-last = Fin
button-back-by = −{ $count }
button-forward-by = +{ $count }
button-learn = Apprendre
button-begin-lessons = Première leçon
button-play-computer = Défier l'ordinateur
button-challenge-anyone = Défi ouvert
button-rules = Règles
button-other-rules = Autres règles
button-commands = Commandes
button-share = Partager
button-try-puzzles = Problèmes du jour
button-throws = Lancers
button-forget-me = Effacer mes données
button-cancel = Ne rien changer
button-start-season = Ouvrir la saison { $season }
button-join = S'inscrire
button-leave = Se retirer
button-start = Démarrer
button-standings = Classement
button-cancel-tournament = Annuler le tournoi
button-void = Annuler la partie
button-auto-throw-on = Activer le lancer auto
button-auto-throw-off = Couper le lancer auto
button-pings-on = Activer les mentions
button-pings-off = Couper les mentions
button-challenges-on = Autoriser les défis
button-challenges-off = Refuser les défis
button-language = Langue
button-style-tiles = En dessin
button-style-unicode = En émojis
button-style-text = En texte
button-step-drowns = { $step } noyade

## A challenge

challenge-to-someone = { $opponent }, { $challenger } te défie au senet.
challenge-to-anyone = { $challenger } propose une partie de senet. Qui relève le défi ?
challenge-goal = Fais parcourir 30 cases à tes pions et sors-les du plateau.
# OUTDATED challenge-either = Au choix : { $usual } ou { $quick }.
# OUTDATED challenge-match = Match en { $points ->
# OUTDATED     [one] { $points } point
# OUTDATED    *[other] { $points } points
# OUTDATED   }. Une manche en rapporte environ 4. La durée indiquée est par manche.
challenge-thread = dans un fil
# OUTDATED challenge-lapses = expire { $when }
challenge-no-thread = Je ne peux pas créer de fil ici : la partie reste dans ce salon.
challenge-declined = { $opponent } a refusé le défi lancé par { $challenger }.
challenge-withdrawn = { $challenger } a retiré son défi.
# OUTDATED challenge-lapsed = Le défi lancé par { $challenger } a expiré sans réponse.
challenge-accepted = { $challenger }, { $opponent } a accepté ton défi : la partie { $game } commence.
thread-name = Senet, partie { $game }
thread-playing = { $challenger } et { $opponent } jouent la partie { $game } dans { $thread }.
thread-won = { $winner } a battu { $loser } dans { $thread }.
thread-void = La partie entre { $challenger } et { $opponent } dans { $thread } est annulée.

## The board. The three headings must fit on one line beside a name.

board-to-throw = À { $name } de lancer
board-to-throw-again = { $name } relance
board-to-move = À { $name } de jouer
board-text-to-throw = { $name }, tu joues { $side }. À toi de lancer.
board-text-to-move = { $name }, tu joues { $side }. À toi de déplacer un pion.
# OUTDATED board-off = { $name } ✓{ $off }
# OUTDATED throw-sticks-in-words = Les bâtonnets donnent { $count }
throw-die-in-words = Le dé donne { $count }
# OUTDATED throw-split-in-words = Les bâtonnets courts donnent { $short }, et les longs { $long }
throw-left = reste { $count }
throw-again = puis relance
throw-backward = recul forcé
# OUTDATED throw-whole = tout jouer
board-choices = Tu peux jouer { $steps }.
board-match = Manche { $round }, match en { $points } : { $name } { $score }, { $other } { $against }
board-game = n° { $game }
board-deadline = expire { $when }
board-clock-ends = fin { $when }
board-no-reminders = pas de rappels : je ne peux pas écrire ici
board-last-warning = Dernier rappel : le délai expire { $when }.
position-side = { $owner } : { $squares } ; { $off ->
    [one] { $off } pion sorti
   *[other] { $off } pions sortis
  }.
position-owner = { $side }, { $name }
position-no-pieces = aucun pion
position-at-home = { $count } à la base
position-house = { $square } ({ $house })
which-step = Ça peut vouloir dire { $steps }. Lequel ?

## What a step would do, in a word or two. These go in brackets after it.

outlook-backward = recul
outlook-swap = échange
outlook-capture = prise
outlook-drown = noyade
outlook-again = relance
outlook-safe = à l'abri
# OUTDATED outlook-then = puis { $count }
step-with-notes = { $step } ({ $notes })

## What happened. $throw is a count, and $play is one or more steps.

# OUTDATED told-throw-off = { $name } fait le premier 1 et commence donc par { $step }.
told-coin = Pile ou face : { $name } commence.
told-play = { $name } fait { $throw } : { $play }
# OUTDATED told-play-with-waste = { $name } fait { $throw } : { $play } ; le reste ({ $left }) est injouable
# OUTDATED told-blank = { $name } fait 0 et passe
told-pass = { $name } fait { $throw } : aucun coup. { $obstacle }
told-stuck = { $name } n'a aucun coup, quel que soit le lancer. { $obstacle }
told-round-won = { $name } sort son dernier pion.
told-backward = recul forcé
told-compelled = il faut jouer tout le lancer
told-swap = échange
told-capture = prise
told-again = relance
told-drown = noyade : retour en { $square }
told-drown-home = noyade : retour à la base
told-drown-taken = noyade ; la case 15 est occupée, donc retour en { $square }
# OUTDATED more-title = Derniers coups de la partie { $game }

## The end

# OUTDATED won = { $winner } gagne ({ $points ->
# OUTDATED     [one] { $points } point
# OUTDATED    *[other] { $points } points
# OUTDATED   })
won-by-resignation = { $loser } a abandonné.
won-on-time = { $loser } a dépassé son temps.
# OUTDATED won-round = { $winner } gagne la manche { $round } ({ $points ->
# OUTDATED     [one] { $points } point
# OUTDATED    *[other] { $points } points
# OUTDATED   })
# OUTDATED won-unplayed = { $winner } gagne par forfait, sans effet sur la cote.
# OUTDATED won-by-no-show = { $loser } n'a pas joué son premier coup et n'aura plus d'adversaire dans ce tournoi. En système suisse, on peut se réinscrire.
# OUTDATED void = La partie entre { $challenger } et { $opponent } est annulée.
void-by-admin = C'est une décision des admins.
# OUTDATED void-on-time = L'un des deux camps n'a jamais joué.
void-unplayed = Elle a pris fin avant de commencer.
rating-change = { $name } : cote { $rating } ({ $change })
# OUTDATED resign-void = Abandonner la partie { $game } contre { $other } ? Elle n'a pas commencé et sera donc annulée.
resign-match = Abandonner la partie { $game } contre { $other } ? Tu perdras tout le match.
resign-game = Abandonner la partie { $game } contre { $other } ? Ça compte comme une défaite.
resigned = Tu as abandonné la partie { $game }.

## Help

help-senet = Le senet est un jeu de course à deux, venu de l'Égypte antique : lance les bâtonnets et sors tes pions du plateau avant l'adversaire.
# OUTDATED help-new = Tu débutes ? Compte trois minutes pour les leçons, et { $shortest } à { $longest } pour une partie rapide.
help-commands = Commandes

## Lessons. The learner plays Dark, and $you and $them are the two sides' pieces.

lessons-title = Apprendre le senet
lessons-history = Les Égyptiens jouaient au senet il y a 5 000 ans, et Toutânkhamon a emporté ses plateaux dans sa tombe.
# OUTDATED lessons-reconstructed = Leurs règles sont perdues : on joue ici avec des reconstitutions modernes.
# OUTDATED lessons-length = { $count ->
# OUTDATED     [one] { $count } leçon d'un seul coup.
# OUTDATED    *[other] { $count } leçons, d'un coup chacune.
# OUTDATED   }
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } toi · { $them } ton adversaire
lesson-sides-in-words = Tu joues { $you }.
lesson-try-again = { $why } Réessaie.
lessons-done = Tu sais l'essentiel. On fait une vraie partie ?

lesson-track = Le parcours
# OUTDATED lesson-track-task = Les pions serpentent de 1 à 30. On avance d'une case par bâtonnet tombé sur sa face claire.
# OUTDATED     Fais prendre le virage à ton pion en 9.
lesson-track-wrong = Ce n'est pas ce pion-là. Ton pion en 9 est dans la rangée du haut, à droite.
lesson-track-right = Bravo ! La rangée du milieu va de droite à gauche, et la dernière repart dans l'autre sens.
lesson-again = Relancer
# OUTDATED lesson-again-task = Après un 1, un 4 ou un 6, tu relances. Sans aucune face claire, tu fais 6.
# OUTDATED     Avance le pion le plus en retard.
# OUTDATED lesson-again-wrong = Ce pion est plus avancé. Le dernier est en 12.
lesson-again-right = Bravo ! Ici, tu relancerais. Après un 2 ou un 3, ton tour s'arrête.
# OUTDATED lesson-swap = L'échange
# OUTDATED lesson-swap-task = Si ton pion arrive sur un pion adverse, ils échangent leurs places.
# OUTDATED     Trouve l'échange.
lesson-swap-wrong = Cette case est vide. Cherche un pion adverse deux cases plus loin.
lesson-swap-right = Bravo ! Tu as avancé, et le pion adverse a reculé en 18.
lesson-pair = Les paires
# OUTDATED lesson-pair-task = Deux pions du même camp côte à côte forment une paire : pas d'échange possible avec eux.
# OUTDATED     Fais l'échange avec le pion isolé.
lesson-pair-wrong = Cette case est vide. Le pion isolé est en 22.
# OUTDATED lesson-pair-right = Bravo ! Même isolé, un pion est à l'abri sur les refuges : 26, 28 et 29.
lesson-block = Les barrages
# OUTDATED lesson-block-task = Trois pions du même camp à la suite forment un barrage, que l'adversaire ne peut pas franchir.
# OUTDATED     Construis ton barrage.
# OUTDATED lesson-block-wrong = Ça casse ta paire. Amène un troisième pion à côté d'elle.
# OUTDATED lesson-block-right = Bravo ! Plus aucun pion adverse ne franchit 11, 12 et 13.
lesson-backward = Reculer
# OUTDATED lesson-backward-task = Si aucun pion ne peut avancer, il faut en reculer un.
# OUTDATED     Recule de façon à former une paire.
# OUTDATED lesson-backward-wrong = Tes deux pions restent isolés. Déplace celui en 16.
# OUTDATED lesson-backward-right = Bravo ! Si aucun pion ne peut bouger, tu passes simplement ton tour.
lesson-water = L'eau
# OUTDATED lesson-water-task = La case 27, c'est l'eau. Un pion qui y tombe se noie et retourne en 15.
# OUTDATED     Garde tes pions au sec.
lesson-water-wrong = Ce pion se noierait et retournerait en 15.
# OUTDATED lesson-water-right = Bravo ! Mais si ton seul coup mène à l'eau, il faut le jouer.
lesson-off = Sortir ses pions
# OUTDATED lesson-off-task = Un pion qui dépasse la case 30 sort du plateau. Pour gagner, sors tous les tiens avant l'adversaire.
# OUTDATED     Sors un pion.
# OUTDATED lesson-off-wrong = Ce pion reste sur le plateau. Celui en 29 n'a besoin que de 2.
# OUTDATED lesson-off-right = Bravo ! S'il reste une partie du lancer, tu la joues avec un autre pion. Et pas de sortie tant que tu as un pion dans la rangée du haut.

## The rules. Each rule set has a name, and the five topics from "-throw" to "-off".

topic-goal = La course
topic-throw = Lancer
topic-move = Déplacer un pion
topic-attack = Attaquer
topic-water = L'eau
topic-off = Gagner
# OUTDATED rules-goal = Mène tes { $pieces } pions de la case 1 à la case 30, puis hors du plateau. Pour gagner, sors-les tous avant l'adversaire.
rules-track = Le parcours serpente sur trois rangées de dix cases.
rules-block-example = Ici, { $them } a un barrage en 17, 18 et 19.
rules-attack-example = Ici, { $them } a une paire en 18 et 19, et un pion isolé en 23.
# OUTDATED rules-points = La victoire rapporte 1 point par pion adverse dans la dernière rangée, et 3 par pion resté plus en arrière.
# OUTDATED rules-choose = Les règles d'origine du senet sont perdues. Voici des variantes modernes, avec la durée d'une partie :

rules-classic = Classique
# OUTDATED rules-classic-throw = Lance quatre bâtonnets et compte les faces claires. S'il n'y en a aucune, tu fais 6.
# OUTDATED     Après un 1, un 4 ou un 6, relance.
# OUTDATED rules-classic-move = Déplace un pion du nombre exact de cases obtenu, jamais sur l'un des tiens. Tu ne peux pas franchir un barrage : trois pions adverses à la suite.
# OUTDATED     Si aucun pion ne peut avancer, il faut en reculer un. Si aucun ne peut bouger, ton tour s'arrête.
# OUTDATED rules-classic-attack = Si ton pion arrive sur un pion adverse isolé, ils échangent leurs places.
# OUTDATED     On ne peut attaquer ni une paire, ni un pion en 26, 28 ou 29.
# OUTDATED rules-classic-water = Un pion qui arrive en 27 se noie. Il retourne en 15 ou, si la case est occupée, sur la première case libre du parcours.
# OUTDATED rules-classic-off = Un pion sort en dépassant la case 30, si tu n'en as plus aucun dans la rangée du haut. Le reste du lancer se joue avec un autre pion.

rules-classic-die = Classique au dé
# OUTDATED rules-classic-die-throw = Lance un dé, qui ne donne jamais 5.
# OUTDATED     Après un 1, un 4 ou un 6, relance.
# OUTDATED rules-classic-die-move = { rules-classic-move }
# OUTDATED rules-classic-die-attack = { rules-classic-attack }
# OUTDATED rules-classic-die-water = { rules-classic-water }
# OUTDATED rules-classic-die-off = { rules-classic-off }

rules-quick = Rapide
# OUTDATED rules-quick-throw = { rules-classic-throw }
# OUTDATED rules-quick-move = { rules-classic-move }
# OUTDATED rules-quick-attack = { rules-classic-attack }
# OUTDATED rules-quick-water = { rules-classic-water }
# OUTDATED rules-quick-off = { rules-classic-off }

rules-valentino = Valentino
# OUTDATED rules-valentino-throw = Lance trois bâtonnets courts et deux longs, et compte les faces claires. S'il n'y en a aucune, tu passes ton tour.
# OUTDATED     Avance un pion du total, ou deux pions : l'un avec les courts, l'autre avec les longs. Joue tout le lancer si tu peux, sinon la plus grande valeur.
# OUTDATED rules-valentino-move = Les pions attendent à la base, dans la rangée du haut, et entrent en comptant depuis la case 10 : un 3 mène en 13. Ils ne reculent jamais, et doivent avancer s'ils le peuvent.
# OUTDATED     Chacun doit s'arrêter pile en 15 avant de continuer. Arriver en 15 ou en 26 permet de relancer.
# OUTDATED rules-valentino-attack = Arrive sur un pion adverse isolé pour le prendre : il retourne à la base.
# OUTDATED     On ne peut prendre ni une paire, ni un pion en 15, 26, 28, 29 ou 30.
# OUTDATED rules-valentino-water = Un pion qui arrive en 27 se noie et retourne à la base.
# OUTDATED rules-valentino-off = Un pion sort avec la valeur exacte : 5 depuis la case 26, 3 depuis la 28, 2 depuis la 29 ou 1 depuis la 30.

rules-valentino-equal = Valentino, bâtonnets égaux
# OUTDATED rules-valentino-equal-throw = Lance cinq bâtonnets et avance un pion du nombre de faces claires. S'il n'y en a aucune, tu passes ton tour.
# OUTDATED rules-valentino-equal-move = { rules-valentino-move }
# OUTDATED rules-valentino-equal-attack = { rules-valentino-attack }
# OUTDATED rules-valentino-equal-water = { rules-valentino-water }
# OUTDATED rules-valentino-equal-off = { rules-valentino-off }

rules-kendall = Kendall
# OUTDATED rules-kendall-throw = Lance quatre bâtonnets et compte les faces claires. S'il n'y en a aucune, tu fais 5.
# OUTDATED     Après un 1, un 4 ou un 5, relance.
# OUTDATED rules-kendall-move = { rules-classic-move }
# OUTDATED rules-kendall-attack = Si ton pion arrive sur un pion adverse isolé, ils échangent leurs places.
# OUTDATED     On ne peut pas attaquer une paire. Il n'y a aucun refuge.
# OUTDATED rules-kendall-water = Chaque pion doit s'arrêter pile en 26 avant de continuer.
# OUTDATED     Celui qui arrive en 27 se noie. Il retourne en 15 ou, si la case est occupée, sur la case libre la plus proche en arrière.
# OUTDATED rules-kendall-off = Un pion sort avec la valeur exacte : 5 depuis la case 26, 3 depuis la 28, 2 depuis la 29 ou 1 depuis la 30. En 28, 29 ou 30, il n'a pas d'autre coup.

## Hints, and why a play is best

hint-best = Joue { $play }.
# OUTDATED hint-chances = Tes chances de gagner après chaque coup :
reason-wins = Ce coup gagne la partie.
# OUTDATED reason-drowns = La noyade peut surprendre, mais le pion sera plus utile à l'arrière.
reason-bears-off = Ce coup sort un pion.
# OUTDATED reason-captures = Ce coup renvoie un pion adverse à la base.
# OUTDATED reason-swaps-ahead = L'échange fait reculer un pion adverse.
reason-extra-throw = Ce coup permet de relancer.
reason-makes-block = Ce coup forme un barrage, que l'autre camp ne peut pas franchir.
reason-makes-pair = Ce coup forme une paire, qu'on ne peut pas attaquer.
reason-reaches-safety = Ce coup atteint un refuge.
reason-avoids-water = Ce coup évite l'eau.
# OUTDATED reason-leaves-waters-reach = Ce coup met un pion hors de portée de l'eau.
reason-keeps-block = Ce coup préserve ton barrage.
reason-keeps-pair = Ce coup préserve ta paire.
reason-leaves-first-row = Ce coup dégage un pion de la rangée du haut.
reason-escapes = Ce coup expose moins de pions aux attaques.
reason-keeps-safety = Ce coup garde un pion sur son refuge.
# OUTDATED reason-keeps-from-water = Ce coup évite d'amener un pion à portée de l'eau.
# OUTDATED reason-brings-up-last = Ce coup fait avancer ton dernier pion.
reason-leads = Ce coup rapproche ton pion de tête de la sortie.
reason-judgement = Rien de décisif, mais c'est le coup qui place le mieux tes pions.

## The daily puzzles, and the lobby

puzzle-heading = Problème { $number }/{ $count } · { $date }
puzzle-task = Tu joues { $side }. Trouve le meilleur coup : tu n'as qu'un essai.
puzzle-solved = Bravo, le meilleur coup est bien { $play }.
puzzle-missed = Pas tout à fait : le meilleur coup était { $play }.
puzzle-yours = ton choix
puzzle-score = { $solved ->
    [one] { $solved } résolu
   *[other] { $solved } résolus
  } sur { $count }
puzzle-streak = Série de problèmes : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  } · record : { $best }
# OUTDATED puzzle-next = Nouveaux problèmes { $when }
puzzle-shared = { $name } · problèmes de senet du { $date }
lobby-challenges = En attente d'adversaire
# OUTDATED lobby-tournaments = Inscriptions ouvertes
lobby-entrants = { $count ->
    [one] { $count } inscription
   *[other] { $count } inscriptions
  }
lobby-games = Parties à regarder
lobby-empty = Personne ne joue ici pour l'instant. Ouvre le bal !

## Reviews

# OUTDATED review-key = La chance, c'est ce que les bâtonnets ont ajouté ou retiré à la probabilité de gagner, sur 100. La courbe suit cette probabilité pour { $name } ; ses numéros marquent les coups les plus coûteux.
review-chart = Courbe des chances de gagner la partie { $game } pour { $name }, lancer après lancer. Elle part de { $first } %, varie entre { $lowest } % et { $highest } %, et finit à { $last } %.
# OUTDATED review-flawless = Aucun coup n'a coûté grand-chose.
mistake-heading = Coup coûteux { $number } sur { $count }
# OUTDATED mistake-cost = Ce coup a coûté { $cost } de chances de gagner.

## Replays and lists of games

replay-heading = Partie { $game } · { $page } sur { $pages }
replay-goes-on = La partie continue.
replay-record = Tous les coups de la partie { $game }.
replay-no-log = Aucun coup n'est enregistré pour la partie { $game }.
# OUTDATED games-heading = Parties : { $name }
# OUTDATED games-none = Aucune ici pour l'instant.
# OUTDATED games-key = Indique le numéro d'une partie à { $replay } ou à { $review }.
games-against = contre { $other }
games-between = { $challenger } et { $opponent }
progress-challenge = défi
progress-under-way = en cours
# OUTDATED progress-to-play = à jouer
# OUTDATED progress-waiting = en attente
progress-void = annulée
progress-won = gagnée
progress-won-by-resignation = gagnée par abandon
progress-won-on-time = gagnée au temps
progress-lost = perdue
# OUTDATED progress-resigned = abandonnée
progress-lost-on-time = perdue au temps

## Leaderboards and statistics

leaderboard-rating = Classement par cote
leaderboard-wins = Classement par victoires
leaderboard-points = Classement par points
season = saison { $season }
leaderboard-empty = Personne pour l'instant. Termine une partie classée pour prendre la tête.
leaderboard-key-rated = cote, victoires-défaites, points
leaderboard-key = victoires-défaites, points
# OUTDATED leaderboard-placing = En placement (moins de { $games } parties classées)
leaderboard-row = { $name } : { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
  }, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
  }, { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
leaderboard-own = { $name }, tu es n° { $rank } sur { $players }.
leaderboard-own-placing = { $name }, encore { $games ->
    [one] { $games } partie classée
   *[other] { $games } parties classées
  } et tu auras un rang.
leaderboard-absent = Tu ne figures pas dans ce classement.
# OUTDATED stats-heading = Statistiques : { $name }
# OUTDATED stats-none = Aucune partie terminée ici pour l'instant.
stats-rating = Cote { $rating }
stats-rank = n° { $rank } cette saison
# OUTDATED stats-placing = en placement
stats-record = { $kind } : { $wins ->
    [one] { $wins } gagnée
   *[other] { $wins } gagnées
  }, { $losses ->
    [one] { $losses } perdue
   *[other] { $losses } perdues
  }
stats-unrated = { $rules }, non classée
stats-computer = Contre { $level }
stats-winning = Série : { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
  } · record : { $best }
# OUTDATED stats-losing = Série : { $count ->
# OUTDATED     [one] { $count } défaite
# OUTDATED    *[other] { $count } défaites
# OUTDATED   } · record : { $best ->
# OUTDATED     [one] { $best } victoire
# OUTDATED    *[other] { $best } victoires
# OUTDATED   }
stats-against-you = Contre toi : { $wins ->
    [one] { $wins } gagnée
   *[other] { $wins } gagnées
  }, { $losses ->
    [one] { $losses } perdue
   *[other] { $losses } perdues
  }
stats-titles = Tournois : { $titles ->
    [one] { $titles } titre
   *[other] { $titles } titres
  }, { $podiums ->
    [one] { $podiums } podium
   *[other] { $podiums } podiums
  }
throws-heading = Lancers : { $rules }
throws-row = Le { $count } : { $times } fois (normal : { $low }-{ $high })
throws-key = Avec des bâtonnets équilibrés, environ 1 nombre sur 20 sort de sa plage normale.

## Tournaments. Two names and a link share a line, so keep the lines of a round very short.

tournament-untitled = Tournoi de senet
# OUTDATED tournament-swiss = Tout le monde joue chaque ronde, contre quelqu'un au score proche.
# OUTDATED tournament-swiss-rounds = Tout le monde joue { $rounds ->
# OUTDATED     [one] une ronde
# OUTDATED    *[other] jusqu'à { $rounds } rondes
# OUTDATED   }, contre quelqu'un au score proche.
tournament-knockout = Une défaite, et c'est l'élimination.
tournament-nobody-yet = Aucune inscription pour l'instant.
tournament-entrants = { $count ->
    [one] { $count } inscription
   *[other] { $count } inscriptions
  } : { $names }
# OUTDATED tournament-how-it-starts = { $name } ou les admins peuvent le démarrer, avec { $fewest } à { $most } personnes. Sinon, il expire { $when }.
tournament-round = Ronde { $round } sur { $rounds }
tournament-games-left = encore { $count ->
    [one] { $count } partie
   *[other] { $count } parties
  }
tournament-pairing = { $name } vs { $other }
tournament-game = partie { $game }
tournament-beat = { $winner } bat { $loser }
tournament-forfeited = { $winner } bat { $loser } (forfait)
# OUTDATED tournament-both-absent = { $name } et { $other } : double forfait
tournament-key-swiss = points, puis points des adversaires
tournament-key-knockout = rondes gagnées
tournament-note-bye = repos
tournament-note-left = retrait
tournament-note-absent = absence
tournament-note-out = élim.
tournament-row = { $name } : { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
tournament-own-place = Tu es n° { $place } sur { $players }, avec { $points ->
    [one] { $points } point
   *[other] { $points } points
  }.
tournament-own-game = Tu affrontes { $other }
tournament-own-bye = Tu es au repos pour cette ronde, et tu marques quand même un point.
tournament-own-waiting = Tu attends la fin des autres parties de la ronde.
# OUTDATED tournament-own-absent = Tu as manqué une partie : tu n'auras plus d'adversaire, sauf si tu te réinscris.
tournament-own-out = Ce tournoi s'arrête là pour toi.
tournament-own-left = Tu as quitté le tournoi.
# OUTDATED tournament-finished = Classement final, après { $rounds ->
# OUTDATED     [one] { $rounds } ronde
# OUTDATED    *[other] { $rounds } rondes
# OUTDATED   }
tournament-cancelled = Le tournoi est annulé.
# OUTDATED tournament-lapsed = Personne n'a démarré le tournoi à temps : il a expiré.
tournament-call = { $name } et { $other }, votre partie de tournoi est prête.
tournament-first-move = Vous avez { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
  } pour jouer votre premier coup, sinon c'est forfait.
tournament-first-move-in-time = Jouez votre premier coup avant la fin de votre temps, sinon c'est forfait.
tournament-champion = { $name } remporte le tournoi !
tournament-no-champion = Le tournoi se termine sans vainqueur.
# OUTDATED tournament-created = Les inscriptions à ton tournoi sont ouvertes. Inscris-toi aussi si tu veux jouer, et démarre-le quand tout le monde est là.
tournament-joined = Inscription confirmée ! Chacune de tes parties sera annoncée dans ce salon ou dans l'un de ses fils.
# OUTDATED tournament-joined-again = Te revoilà dans le tournoi, dès la prochaine ronde.
# OUTDATED tournament-started = Le tournoi a commencé. Chaque ronde démarre toute seule à la fin de la précédente.
tournament-confirm-leaving = Quitter le tournoi ? Si tu y as une partie en cours, tu la perds par forfait, et tu ne pourras pas revenir. Tes résultats précédents restent acquis.
# OUTDATED tournament-confirm-cancelling = Annuler le tournoi ? Il n'aura pas de vainqueur. Les parties où les deux camps ont déjà joué continuent, et les autres sont annulées.

## Settings, and being forgotten

settings-heading = Tes paramètres
settings-saved = Paramètres enregistrés
settings-auto-throw-on = Les bâtonnets sont lancés pour toi.
settings-auto-throw-off = Tu lances les bâtonnets toi-même.
settings-style-tiles = Le plateau s'affiche en cases dessinées.
settings-style-unicode = Le plateau s'affiche en émojis simples.
settings-style-text = Le plateau est décrit en mots, pour les lecteurs d'écran.
settings-pings-on = Je te mentionne pour les défis, les résultats et quand c'est ton tour.
# OUTDATED settings-pings-off = Je ne te mentionne jamais.
settings-challenges-on = On peut te défier personnellement.
settings-challenges-off = Personne ne peut te défier personnellement.
settings-language-chosen = Je te parle en français.
settings-language-automatic = Je te parle dans la langue de ton Discord, si je la connais.
# OUTDATED forget-confirm = Tes parties seront abandonnées, tes défis et tes inscriptions aux tournois retirés, et ton identifiant, ton nom, tes paramètres, tes cotes et tes statistiques effacés sur tous les serveurs. Tes adversaires gardent leurs résultats, et les messages déjà publiés restent. Les délais entre défis et les décisions des admins restent aussi quelque temps, sans ton nom. C'est irréversible.
forgotten = C'est fait : je ne sais plus qui tu es. Tu peux repartir de zéro quand tu veux.
language-choose = En quelle langue veux-tu que je te parle ?
cancelled = Rien n'a été modifié.

## Admins

admin-defaults = Sauf si le défi en décide autrement, on joue ici en variante { $rules }, avec { $time }.
admin-defaults-either = Sauf si le défi en décide autrement, on joue ici en variante { $usual } ou { $quick }, au choix de l'adversaire, avec { $time }.
admin-language = Langue des messages publics ici : { $language }.
admin-language-automatic = Les messages d'une partie sont dans la langue commune aux deux adversaires, sinon dans celle du serveur.
admin-voided = La partie { $game } est annulée. Elle ne compte pour personne.
admin-confirm-void = Annuler la partie { $game }, où { $winner } a battu { $loser } ? La victoire, les points et tout changement de cote seront retirés. C'est irréversible.
admin-void-replayed = Dans son tournoi, la partie sera rejouée.
# OUTDATED admin-void-stands = Sa ronde est terminée : le résultat reste donc acquis dans le tournoi.
admin-banned = { $name } n'a plus accès aux défis ni aux tournois de ce serveur. Pour annuler : { $undo }.
admin-unbanned = { $name } peut participer aux défis et aux tournois de ce serveur.
admin-hidden = { $name } n'apparaît plus dans les classements de ce serveur, mais peut toujours jouer. Pour annuler : { $undo }.
admin-shown = { $name } apparaît dans les classements de ce serveur.
admin-confirm-season = Ouvrir la saison { $season } ? Toutes les cotes sont réinitialisées, et les parties en cours comptent pour la nouvelle saison. Les anciens classements restent dans { $command }. C'est irréversible.
admin-season-started = La saison { $season } a commencé.
season-over = La saison { $ended } est terminée, place à la saison { $season } !
season-podium-row = { $name } : cote { $rating }, { $wins ->
    [one] { $wins } victoire
   *[other] { $wins } victoires
  }, { $losses ->
    [one] { $losses } défaite
   *[other] { $losses } défaites
  }
season-podium-empty = Elle s'est achevée sans personne au classement.

## Refusals: the cause, and what to do instead

apology = Pardon, j'ai eu un problème de mon côté. Tes parties sont intactes : réessaie dans un instant.
trouble-busy = J'ai trop à faire pour le moment, et rien n'a été joué. Réessaie dans un instant.
trouble-not-shown = Discord n'a pas voulu afficher ma réponse. { $command } montre où en est ta partie.
trouble-stopping = J'ai dû redémarrer avant d'avoir fini. Réessaie dans une minute.
refused-self = Tu ne peux pas te défier toi-même. Choisis quelqu'un d'autre, ou essaie { $command }.
refused-bot = Les autres bots ne jouent pas au senet. Pour m'affronter, utilise { $command }.
refused-rated-computer = Les parties contre moi ne sont pas classées. Retire { $rated }.
refused-private-thread = Une partie privée ne peut pas avoir de fil. Retire { $private } ou { $thread }.
refused-unseen-here = Personne d'autre ne voit cette conversation, donc personne ne pourrait accepter. Lance ton défi sur un serveur ou en message privé à ton adversaire, ou affronte-moi avec { $command }.
refused-forced-private = Il n'y a que toi qui vois mes réponses ici, donc personne ne pourrait accepter. Lance ton défi en message privé à ton adversaire, ou sur un serveur qui m'a ajouté. { $command } fonctionne ici.
refused-unseen-by = { $name } ne voit pas ce salon. Lance-lui ton défi dans un salon commun, ou en message privé.
refused-closed = { $name } ne prend pas de défis, mais peut toujours te défier ou accepter un défi ouvert.
refused-already-challenged = Tu as déjà défié { $name }. Attends sa réponse, ou retire ton défi avec { $command }.
# OUTDATED refused-paused = Ton dernier défi à { $name } n'a rien donné. Tu pourras en lancer un autre { $when }.
refused-too-many-challenges = Tu as { $limit ->
    [one] { $limit } défi
   *[other] { $limit } défis
  } en attente, c'est le maximum. Retires-en un d'abord ; { $command } en donne la liste.
refused-too-many-games = { $name } a { $limit ->
    [one] { $limit } partie
   *[other] { $limit } parties
  } en cours, c'est le maximum. Il faut d'abord en finir une.
refused-already-playing = Vous jouez déjà la partie { $game } ensemble dans ce salon. { $command } l'affiche.
# OUTDATED refused-own-challenge = C'est ton propre défi : quelqu'un d'autre doit l'accepter. Si tu le refuses, il est retiré.
refused-not-your-challenge = Ce défi s'adresse à quelqu'un d'autre. Lance le tien avec { $command }.
refused-nothing-to-decline = Ce défi est ouvert à tout le monde : inutile de le refuser.
refused-not-open = Ce défi n'est plus ouvert.
refused-opponent-gone = Cette personne ne joue plus au senet. Trouve quelqu'un d'autre avec { $command }.
refused-banned = Les admins ont exclu { $name } des défis et des tournois de ce serveur.
refused-no-game = Tu n'as aucune partie en cours ici. Commences-en une avec { $challenge } ou { $computer }.
# OUTDATED refused-game-elsewhere = Tu n'as aucune partie en cours dans ce salon. Pour en amener une ici, utilise { $command } avec son numéro :
refused-which-game = Quelle partie ? Donne son numéro dans l'option { $option } :
refused-no-such-game = Il n'y a pas de partie { $game } ici. Une partie n'est visible que là où elle a été jouée ; { $command } liste les tiennes.
refused-no-finished-game = Tu n'as pas encore de partie terminée ici.
refused-unreadable = Pardon, je n'arrive pas à lire la partie { $game } et je l'ai mise de côté. Elle ne bloque rien : tu peux en commencer une autre.
refused-not-your-game = Cette partie oppose deux autres personnes. Commence la tienne avec { $command }.
# OUTDATED refused-other-conversation = La partie { $game } est dans une autre conversation. Joue-la là-bas ; { $command } fonctionne partout.
# OUTDATED refused-changed = La partie a avancé entre-temps, donc rien n'a été fait. { $command } montre où elle en est.
refused-not-accepted = La partie { $game } est un défi qui n'a pas encore été accepté.
refused-not-finished = La partie { $game } n'est pas encore terminée.
refused-never-played = La partie { $game } était un défi qui n'a jamais été accepté.
refused-over = La partie { $game } est terminée. Commences-en une autre avec { $command }.
refused-already-void = La partie { $game } est déjà annulée.
refused-not-your-turn = Ce n'est pas ton tour : c'est à { $other } de jouer.
# OUTDATED refused-throw-first = Lance d'abord : { $command }.
refused-already-thrown = Tu as déjà lancé.
# OUTDATED refused-unreadable-step = Je n'ai pas compris ce coup. Donne une case de 1 à 30, ou deux, comme 12-15.
# OUTDATED refused-no-such-step = Aucun coup permis ne correspond.
# OUTDATED refused-ambiguous = Ça peut désigner plusieurs coups.
# OUTDATED refused-hint = Les conseils sont réservés aux parties contre l'ordinateur. Mais { $command } analyse n'importe quelle partie terminée.
# OUTDATED refused-too-long = Cette partie est trop longue pour être analysée : la limite est de { $limit } coups. { $command } la montre quand même en entier.
refused-still-busy = Je traite encore tes demandes précédentes. Attends les réponses, puis réessaie.
refused-busy = J'ai beaucoup à faire pour le moment. Réessaie dans un instant.
# OUTDATED refused-puzzle-tried = Tu as déjà utilisé ton seul essai pour ce problème. { $command } passe à la suite.
# OUTDATED refused-puzzle-expired = Ce problème date d'un autre jour. { $command } montre ceux d'aujourd'hui.
# OUTDATED refused-server-only = Ça ne fonctionne que sur un serveur, pas en message privé.
refused-rating-per-season = La cote couvre toute une saison et toutes les variantes. Pour un mois ou une seule variante, choisis { $wins } ou { $points }.
refused-month-with-season = Un classement couvre un mois ou une saison. Retire { $period } ou { $season }.
refused-no-such-season = Ce serveur en est à la saison { $season } : choisis-en une de 1 à { $season }.
refused-needs-manage-server = Il faut pour cela la permission Gérer le serveur.
refused-season-changed = La saison a changé depuis cette demande, donc rien n'a été fait.
refused-tournament-needs-server = Les tournois se jouent sur un serveur Discord qui m'a ajouté.
refused-tournament-cannot-post = Je ne peux pas écrire dans ce salon, donc je ne pourrais pas annoncer les rondes. Choisis-en un autre, ou demande aux admins de m'autoriser à voir celui-ci et à y envoyer des messages.
refused-tournament-one-here = Ce salon a déjà un tournoi. { $command } l'affiche, et un autre salon peut avoir le sien.
refused-tournament-name = Le nom d'un tournoi ne peut pas dépasser { $limit } caractères.
# OUTDATED refused-tournament-rounds = En élimination directe, le nombre de rondes dépend des inscriptions. Retire { $option }.
# OUTDATED refused-tournament-none = Il n'y a pas de tournoi dans ce salon. Crées-en un avec { $command }.
refused-tournament-full = Ce tournoi est complet : la limite est de { $limit } personnes.
refused-tournament-entered = Tu participes déjà à ce tournoi.
refused-tournament-not-entered = Tu ne participes pas à ce tournoi.
# OUTDATED refused-tournament-left = Tu as quitté ce tournoi, et c'est définitif.
# OUTDATED refused-tournament-not-organiser = Seuls les admins et la personne qui a créé le tournoi peuvent le démarrer ou l'annuler.
refused-tournament-too-few = Il faut au moins { $fewest } personnes pour un tournoi. Attends d'autres inscriptions.
# OUTDATED refused-tournament-started = Ce tournoi a déjà commencé. Suis-le avec { $command }.
refused-tournament-over = Ce tournoi est terminé. Crées-en un autre avec { $command }.
refused-unknown-press = Je ne connais pas ce choix. { $command } réaffiche ta partie.
refused-unknown-command = Je ne connais pas cette commande. { $command } en donne la liste.
refused-bad-option = L'option { $option } manque, ou sa valeur ne convient pas.

## Why a step is not allowed

illegal-none-at-home = Tu n'as aucun pion à la base.
illegal-no-piece = Tu n'as aucun pion à déplacer en { $square }.
# OUTDATED illegal-split-count = Un pion avance exactement de { $short }, de { $long } ou de leur total, { $total }.
# OUTDATED illegal-count = Un pion se déplace du nombre exact de cases à jouer, soit { $count }.
illegal-forward-first = Un pion ne recule que si aucun ne peut avancer.
# OUTDATED illegal-never-backward = Les pions ne reculent jamais dans cette variante.
# OUTDATED illegal-already-moved = Ce pion a déjà joué une valeur de ce lancer.
# OUTDATED illegal-whole-throw = Il faut jouer tout le lancer, et ce coup l'empêcherait.
# OUTDATED illegal-larger-count = Une seule des deux valeurs est jouable : il faut jouer la plus grande.

## What is in a piece's way. These also explain a pass to both players, so they address nobody.

bar-must-stop = Un pion doit s'arrêter pile en { $square }.
bar-exact-count = Pour sortir depuis la case { $square }, il faut exactement { $count }.
# OUTDATED bar-first-row = Un pion dans la rangée du haut empêche de sortir.
# OUTDATED bar-below-start = On ne recule pas plus loin que la case 1.
# OUTDATED bar-own-piece = Un pion du même camp est en { $square }.
bar-safe-square = Le pion en { $square } est sur un refuge.
bar-pair = La paire en { $first }-{ $last } ne peut pas être attaquée.
bar-block = Le barrage en { $first }-{ $last } bloque le passage.

## Descriptions of commands and their options: at most 100 characters each

about-senet = Joue au senet, le jeu de course de l'Égypte antique
about-senet-admin = Gérer le senet sur ce serveur
about-help = Tu débutes ? Commence ici
about-learn = Apprendre le senet en trois minutes, en jouant
# OUTDATED about-puzzle = Trois nouveaux problèmes par jour
about-lobby = Trouver une partie à jouer ou à regarder
about-challenge = Défier quelqu'un, ou lancer un défi ouvert
about-computer = Jouer contre l'ordinateur
about-throw = Lancer les bâtonnets
about-move = Déplacer un pion
# OUTDATED about-board = Réafficher ton plateau ici
about-resign = Abandonner, ou retirer un défi
# OUTDATED about-hint = Avoir un conseil, contre l'ordinateur
# OUTDATED about-review = Chance ou talent ? Analyser une partie finie
# OUTDATED about-replay = Revoir une partie coup par coup
# OUTDATED about-leaderboard = Le classement de ce serveur
# OUTDATED about-stats = La cote et le bilan de quelqu'un
# OUTDATED about-games = Les parties de quelqu'un
about-settings = Voir ou modifier tes paramètres
about-forget-me = Effacer toutes tes données
about-rules = Lire les règles
# OUTDATED about-defaults = Voir ou fixer les règles, la cadence et la langue par défaut
about-void = Annuler une partie, même finie : elle ne compte plus
about-hide = Masquer quelqu'un des classements, ou l'y remettre
about-season = Ouvrir une nouvelle saison de classement
# OUTDATED about-ban = Exclure quelqu'un des défis et tournois ici, ou lever l'exclusion
# OUTDATED about-tournament = Organiser un tournoi dans ce salon
# OUTDATED about-tournament-create = Ouvrir les inscriptions à un tournoi
# OUTDATED about-tournament-start = Clore les inscriptions et démarrer la première ronde
# OUTDATED about-tournament-standings = La ronde, le classement et ta partie
about-tournament-leave = Quitter le tournoi
# OUTDATED about-tournament-cancel = Annuler le tournoi
# OUTDATED option-opponent = Qui affronter (par défaut : n'importe qui)
# OUTDATED option-rules = Quelles règles
# OUTDATED option-points = Jouer un match en tant de points (environ 4 par manche)
# OUTDATED option-clock = Le temps accordé pour jouer
# OUTDATED option-rated = Compter pour les classements (par défaut : oui)
# OUTDATED option-thread = Jouer dans un fil à part
# OUTDATED option-private = Partie visible par toi uniquement
# OUTDATED option-level = Son niveau (par défaut : Scribe)
# OUTDATED option-game = Quelle partie, si tu en as plusieurs
# OUTDATED option-game-required = Quelle partie
# OUTDATED option-game-latest = Quelle partie (par défaut : ta dernière)
# OUTDATED option-piece = Sa case, comme 12, ou le coup, comme 12-15
# OUTDATED option-by = Le critère de classement
# OUTDATED option-period = Quelles parties comptent
# OUTDATED option-rules-counted = Ne compter que cette variante
# OUTDATED option-season = Le numéro d'une saison passée
# OUTDATED option-whose = De qui (par défaut : toi)
# OUTDATED option-player = Quelle personne
option-auto-throw = Faire lancer les bâtonnets pour toi
# OUTDATED option-style = L'affichage du plateau à ton tour
option-pings = Te mentionner pour les défis, les résultats et à ton tour
option-challenges = Laisser les autres te défier personnellement
# OUTDATED option-language = La langue des messages visibles par toi uniquement
# OUTDATED option-server-language = La langue des messages publics
# OUTDATED option-hidden = False réaffiche cette personne
# OUTDATED option-banned = False lève l'exclusion
# OUTDATED option-format = Le mode d'appariement (par défaut : système suisse)
# OUTDATED option-tournament-rules = Quelles règles (par défaut : Rapide)
# OUTDATED option-tournament-clock = Le temps accordé (par défaut : 5 minutes par camp). En jours, c'est une ligue
# OUTDATED option-rounds = Le nombre de rondes en système suisse (par défaut : assez pour un seul vainqueur)
# OUTDATED option-name = Le nom du tournoi
choice-swiss = Système suisse
choice-knockout = Élimination directe
choice-rating = cote
choice-wins = victoires
choice-points = points
# OUTDATED choice-season = la saison
choice-automatic = automatique
choice-month = ce mois-ci

## The terminal. $learn, $help, $quit and $resign are words to type.

terminal-welcome = Senet : mène tes pions de 1 à 30, puis hors du plateau.
    Tape { $learn } pour les leçons, { $help } pour l'aide ou { $quit } pour quitter. Tu peux aussi taper tout mot entre [crochets].
terminal-resuming = Reprise de la partie { $game }. Tape { $resign } pour l'abandonner.
terminal-goodbye = Tout est enregistré dans { $file }. La même commande reprend une partie en cours.
terminal-saved = Enregistré sous { $file }
terminal-not-saved = Impossible d'enregistrer { $file } : { $error }
terminal-throw = Entrée pour lancer
# OUTDATED terminal-move = Ton coup (une lettre, ou un coup comme 12-15)
terminal-continue = Entrée pour continuer
terminal-next = Et maintenant
