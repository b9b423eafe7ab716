### French, model-translated from the English catalogue.
###
### The player is "tu". A no-break space stands before : ; ? ! and %.
### throw: lancer (throw again: relancer; throw a 3: faire 3)
### sticks: bâtonnets
### pale side: face claire
### Dark, Light: Noir, Blanc
### piece: pion
### square: case
### move: coup (to move a piece: déplacer; to play a move: jouer)
### attack: attaque, attaquer
### swap: échange, échanger
### capture: prise, prendre
### pair: paire
### block: barrage
### drown: se noyer, noyade
### bear off: sortir
### home: base (enter a piece: faire entrer)
### safe square: refuge
### game: partie (n° in a board's small print)
### round: manche (of a tournament: ronde)
### match: match
### rule set: variante
### clock: cadence
### level: niveau
### hint: conseil
### review: analyse
### puzzle: problème (streak: série)
### rating: cote (rated game: partie classée)
### leaderboard, standings: classement
### void: annulée
### tournament: tournoi (organiser: l'organisation)
### join: s'inscrire
### leave: quitter
### bye: repos
### forfeit: perdre par forfait
### Swiss: système suisse
### knockout: élimination directe
### round robin: toutes rondes
### the marked squares: Renaissance, Bonheur, l'eau, Trois Vérités, Rê-Atoum, Horus
### skill: précision
### best move: meilleur coup (finest move: plus beau coup)
### choice that mattered: choix important
### star: étoile
### call, for a game: appel, appeler
### call back, to a tournament that repeats: réinviter
### reminder: rappel
### reserve: réserve
### league: ligue
### open challenge: défi ouvert

## Shared words

language-name = Français
side-dark = Noir
side-light = Blanc
former-player = (profil effacé)
anyone = n'importe qui
no-name = (sans nom)
level-novice = Novice
level-scribe = Scribe
level-pharaoh = Pharaon
clock-5m-3s = 5 minutes par camp, plus 3 secondes par coup
clock-15m-5s = 15 minutes par camp, plus 5 secondes par coup
clock-2m = 2 minutes/coup
clock-10m = 10 minutes/coup
clock-1h = 1 heure/coup
clock-1d = 1 jour/coup
clock-3d = 3 jours/coup
duration-days = { $count ->
    [one] { $count } jour
   *[other] { $count } jours
  }
duration-hours = { $count ->
    [one] { $count } heure
   *[other] { $count } heures
  }
duration-minutes = { $count ->
    [one] { $count } minute
   *[other] { $count } minutes
  }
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
place-off = sortie
typed-home = base, maison, départ, depart, réserve, reserve, camp
typed-off = sorti, sortie, sortir, sort, sors, dehors, hors, hors du plateau, arrivée, arrivee, fin
typed-to = à, a, vers, en, sur, au, jusqu'à, jusqu’à, jusqu'a, jusqu’a, jusqu'en, jusqu’en
typed-filler = de, du, depuis, la, le, l', l’, case, pion
step-in-words = { $from } vers { $to }
step-from-home-in-words = base vers { $to }
step-off-in-words = { $from } vers la sortie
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
time-as-read = { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
  } { $date }, { $time } ({ $zone })
percent = { $whole },{ $tenth } %
page-of = Page { $page } sur { $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } min)
rated = classée
unrated = non classée
rated-within-limit = classée, jusqu'à { $limit } par jour entre les mêmes adversaires
unrated-no-server = non classée : la cote n'existe que sur un serveur qui m'a ajouté
unrated-daily-limit = non classée : vous avez déjà joué vos { $limit } parties classées du jour ensemble

## Buttons

button-accept = Accepter
button-decline = Refuser
button-throw = Lancer
button-auto-on = Auto: oui
button-auto-off = Auto: non
button-more = Plus
button-hint = Conseil
button-show-hint = Voir le conseil
button-bring-down = Réafficher le plateau
button-how-to-play = Comment jouer
button-resign = Abandonner
button-keep-playing = Continuer à jouer
button-go-back = Non, retour
button-rematch = Revanche
button-review = Analyse
button-replay = Revoir
button-mistakes = Trouver mieux
button-finest = Le plus beau coup
button-show-answer = Voir la solution
button-previous-mistake = Erreur précédente
button-next-mistake = Erreur suivante
button-see-in-replay = Revoir ce coup
button-compare-moves = Comparer
button-download = Télécharger
button-previous = Précédent
button-next = Suivant
button-first = Début
button-last = Fin
button-back-by = −{ $count }
button-forward-by = +{ $count }
button-learn = Apprendre
button-learn-rules = Apprendre : { $rules }
button-begin-lessons = Première leçon
button-play-computer = Défier l'ordinateur
button-play-friend = Défier quelqu'un
button-play-me = Défie-moi
button-call-me = Appelle-moi pour jouer
button-stop-calls = Ne m'appelle plus
button-stop-all-calls = Plus aucun appel
button-remind-me = Activer les rappels
button-stop-reminders = Couper les rappels
button-next-game = Partie suivante
button-lessons = Leçons
button-play-level = Affronter { $level }
button-play-rules = Jouer en { $rules }
button-show-game = Voir la partie { $game }
button-my-games = Mes parties
button-throw-for-me = Lance pour moi
button-challenge-anyone = Défi ouvert
button-rules = Règles
button-other-rules = Autres règles
button-commands = Commandes
button-share = Partager
button-try-puzzles = Problèmes du jour
button-yesterdays-puzzles = Problèmes d'hier
button-practice = Anciens problèmes
button-play = Jouer
button-throws = Lancers
button-forget-me = Effacer mes données
button-start-season = Ouvrir la saison { $season }
button-join = S'inscrire
button-pause = Pause
button-here = Je suis là
button-leave = Quitter le tournoi
button-start = Démarrer
button-standings = Classement
button-results = Parties
button-by-rating = Cote
button-by-skill = Précision
button-by-wins = Victoires
button-by-puzzles = Problèmes
button-cancel-tournament = Annuler le tournoi
button-finish-tournament = Terminer maintenant
button-tournaments = Tous les tournois
button-void = Annuler la partie
button-auto-throw-on = Activer le lancer auto
button-auto-throw-off = Couper le lancer auto
button-pings-on = Activer les mentions
button-pings-off = Couper les mentions
button-challenges-on = Autoriser les défis
button-challenges-off = Refuser les défis
button-call-backs-on = Réinvite-moi
button-call-backs-off = Ne me réinvite plus
button-language = Langue
button-style-tiles = En dessin
button-style-unicode = En émojis
button-style-text = En texte
button-step-drowns = { $step } noyade
button-step-then-drowns = { $step } · puis noyade

## A challenge

challenge-to-someone = { $opponent }, { $challenger } te défie au senet.
challenge-to-anyone = { $challenger } propose une partie de senet. Qui relève le défi ?
challenge-goal = Fais parcourir 30 cases à tes pions et sors-les du plateau.
challenge-either = Pour accepter, choisis une variante.
challenge-match = Pour gagner le match, il faut atteindre { $points } points avant l'adversaire. Une manche gagnée rapporte 1 ou 3 points par pion qui reste à l'adversaire. La durée indiquée est celle d'une manche.
challenge-thread = dans un fil
challenge-lapses = expire { $when }
challenge-no-thread = Je ne peux pas créer de fil ici : la partie reste dans ce salon.
challenge-declined = { $opponent } a refusé le défi lancé par { $challenger }.
challenge-withdrawn = { $challenger } a retiré son défi.
challenge-lapsed = Le défi lancé par { $challenger } a expiré sans réponse.
challenge-accepted = { $challenger }, { $opponent } a accepté ton défi : la partie { $game } commence.
challenge-waits = { $challenger } t'attend pour une partie : { $link }
friend-choose = Qui veux-tu défier ? Je publierai ton défi dans ce salon.
friend-placeholder = Choisis quelqu'un
call = Appel à { $names }, comme demandé pour les parties proposées ici.
calls-made = { $count ->
    [0] Ton défi est ouvert. Je n'ai personne à appeler pour l'instant.
    [one] Ton défi est ouvert, et j'ai appelé une personne.
   *[other] Ton défi est ouvert, et j'ai appelé { $count } personnes.
  }
calls-meanwhile = Tu peux défier l'ordinateur en attendant.
calls-on = Je te mentionnerai quand quelqu'un voudra jouer dans ce salon, au plus une fois toutes les { $hours } heures. J'appelle jusqu'à { $players } personnes à la fois, à tour de rôle. Si tu ignores { $limit } appels de suite, j'arrête.
calls-barred = Tu as coupé les mentions ou les défis, donc je ne peux pas t'appeler tant que tu n'autorises pas les deux dans { $command }.
calls-off = Je ne t'appellerai pas pour jouer dans ce salon.
calls-off-everywhere = Je ne t'appellerai pour jouer dans aucun salon.
thread-name = Senet, partie { $game }
thread-playing = { $challenger } et { $opponent } jouent la partie { $game } dans { $thread }.
thread-won = { $winner } a battu { $loser } dans { $thread }.
thread-void = La partie entre { $challenger } et { $opponent } dans { $thread } est annulée.

## The board

board-to-throw = À { $name } de lancer
board-to-throw-again = { $name } relance
board-to-move = À { $name } de jouer
board-text-to-throw = { $name }, tu joues { $side }. À toi de lancer.
board-text-to-move = { $name }, tu joues { $side }. À toi de déplacer un pion.
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = Les bâtonnets donnent { $count }
throw-die-in-words = Le dé donne { $count }
throw-split-in-words = Les bâtonnets courts donnent { $short }, et les longs { $long }
throw-left = reste { $count }
throw-again = puis relance
throw-backward = recul forcé
throw-whole = rien ne doit être perdu
throw-made = { $name } : { $sticks }
board-by-hand = La fin approche : lance toi-même.
board-choices = Tu peux jouer { $steps }.
board-match = Manche { $round }, match en { $points } : { $name } { $score }, { $other } { $against }
board-game = n° { $game }
board-deadline = expire { $when }
board-reserve = ta réserve ({ $reserve }) démarre { $when }
board-on-reserve = ta réserve s'écoule et expire { $when }
board-no-reserve = expire { $when }, réserve épuisée
board-clock-ends = fin { $when }
board-no-reminders = pas de rappels : je ne peux pas écrire ici
board-last-warning = Dernier rappel : le délai expire { $when }.
board-elsewhere = Cette partie se joue ailleurs : { $link }
board-comes-here = Cette partie est dans { $link }. Si tu joues ici, elle passe dans ce salon.
position-side = { $owner } : { $squares } ; { $off ->
    [one] { $off } pion sorti
   *[other] { $off } pions sortis
  }.
position-owner = { $side }, { $name }
position-no-pieces = aucun pion
position-at-home = { $count } à la base
position-house = { $square } ({ $house })
which-step = Ça peut vouloir dire { $steps }. Lequel ?

## What a move would do, in a word or two

outlook-backward = recul
outlook-swap = échange
outlook-capture = prise
outlook-drown = noyade
outlook-again = relance
outlook-safe = refuge
outlook-then = reste { $count }
outlook-then-drowns = noyade au coup suivant
step-with-notes = { $step } ({ $notes })
told-throw-off = { $name } fait le premier 1 et commence donc, en jouant { $step }.

## What happened

told-coin = Pile ou face : { $name } commence.
told-begins = { $name } commence.
told-begins-with = { $name } commence. Le premier coup est toujours { $step }.
told-play = { $name } fait { $throw } : { $play }
told-moves = { $name } : { $play }
told-moves-and-more = { $name } : { $play } et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }
told-play-with-waste = { $name } fait { $throw } : { $play } ; le reste ({ $left }) est injouable
told-blank = { $name } fait 0 et passe son tour
told-pass = { $name } fait { $throw } : aucun coup. { $obstacle }
told-stuck = { $name } n'a aucun coup, quel que soit le lancer. { $obstacle }
told-round-won = { $name } sort son dernier pion.
told-backward = recul forcé
told-compelled = il faut jouer tout le lancer
told-swap = échange
told-capture = prise
told-again = relance
told-drowned = noyade
told-drown = noyade : retour en { $square }
told-drown-home = noyade : retour à la base
told-drown-taken = noyade ; la case 15 est occupée, donc retour en { $square }
more-title = Derniers coups de la partie { $game }

## The end

won = { $winner } bat { $loser }.
won-match = { $winner } gagne le match contre { $loser }.
won-with-hints = Gagne sans conseils pour passer au niveau suivant.
skill-found = { $name } a trouvé { $found ->
    [one] { $found } meilleur coup
   *[other] { $found } meilleurs coups
  } sur { $choices }.
skill-found-before-hint = Avant le premier conseil, { $name } a trouvé { $found ->
    [one] { $found } meilleur coup
   *[other] { $found } meilleurs coups
  } sur { $choices }.
skill-key = Seuls les choix importants comptent.
skill-loser-better = { $name } a perdu, mais a mieux choisi : { $found ->
    [one] { $found } meilleur coup
   *[other] { $found } meilleurs coups
  } sur { $choices }.
skill-stars = Étoiles de cette partie : { $stars }
stars-in-words = { $count ->
    [one] { $count } étoile
   *[other] { $count } étoiles
  }
stars-key = Chaque niveau a trois étoiles : une pour une victoire, une pour avoir trouvé { $good } % des meilleurs coups d'une partie, et une pour { $better } %.
shared-won = { $name } a battu l'ordinateur au senet ({ $rules }, niveau { $level }).
shared-won-hinted = { $name } a battu l'ordinateur au senet, avec des conseils ({ $rules }, niveau { $level }).
shared-lost = { $name } a affronté l'ordinateur au senet, et a perdu ({ $rules }, niveau { $level }).
auto-throw-offer = Je peux lancer pour toi : tu n'auras plus qu'à choisir tes coups.
won-by-resignation = { $loser } a abandonné.
won-on-time = { $loser } a dépassé son temps.
won-round = { $winner } gagne la manche { $round } avec { $points ->
    [one] { $points } point
   *[other] { $points } points
  }
won-unplayed = { $winner } gagne par forfait : la partie n'est donc pas classée.
won-by-no-show = { $loser } n'a pas joué son premier coup.
won-by-award = L'organisation a désigné qui gagne : la partie n'est donc pas classée.
won-by-removal = L'organisation a retiré { $loser } du tournoi : la partie n'est donc pas classée.
void = La partie entre { $challenger } et { $opponent } est annulée : elle ne compte pour personne.
void-by-admin = Les admins l'ont annulée.
void-on-time = L'un des deux camps n'a joué aucun coup.
void-against-computer = Le temps est écoulé, et contre l'ordinateur, ce n'est pas une défaite.
void-unreachable = Le temps s'est écoulé alors que personne ne pouvait jouer ici.
void-nobody-came = Personne n'est venu, donc personne ne marque.
void-unplayed = Elle a pris fin avant que le jeu ne commence.
sequel-next-game = Sauf pause, vous rejouez dès que quelqu'un est libre.
sequel-join = Qui a manqué cette partie doit se réinscrire pour en avoir d'autres.
sequel-next-game-or-join = { sequel-join } Qui était là rejoue dès que quelqu'un est libre.
sequel-no-more-games = L'arène va se terminer : pas de nouvelle partie.
sequel-no-point = Le tournoi est terminé : cette partie n'y rapporte aucun point.
rating-change = { $name } : cote { $rating } ({ $change })
resign-void = Abandonner la partie { $game } contre { $other } ? Le jeu n'a pas commencé, donc elle ne comptera pour personne.
resign-match = Abandonner la partie { $game } contre { $other } ? Tu perdras tout le match.
resign-game = Abandonner la partie { $game } contre { $other } ? Ça compte comme une défaite.
resigned = Tu as abandonné la partie { $game }.

## Help

help-senet = Le senet est un jeu de course à deux, venu de l'Égypte antique : lance les bâtonnets et sors tes pions du plateau avant l'adversaire.
help-new = Tu débutes ? Compte trois minutes pour les leçons, et { $shortest } à { $longest } minutes pour une partie en variante Rapide.
help-privacy = Politique de confidentialité
help-commands = Commandes

## Lessons

lessons-title = Apprendre le senet
lessons-history = Les Égyptiens jouaient au senet il y a 5 000 ans, et Toutânkhamon a emporté ses plateaux dans sa tombe.
lessons-reconstructed = Leurs règles sont perdues, donc ces leçons t'apprennent une variante moderne : { $rules }.
lessons-length = Il y a { $count } leçons, avec un seul coup à jouer dans chacune.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } toi · { $them } ton adversaire
lesson-sides-in-words = Tu joues { $you }.
lesson-try-again = { $why } Réessaie.
lessons-done = Tu sais l'essentiel. On fait une vraie partie ?
differs-classic = En variante Classique, les coups sont les mêmes qu'en Rapide, mais chaque camp a cinq pions, qui partent de la rangée du haut.
differs-valentino = En variante Valentino, les pions entrent depuis la base, un pion attaqué y retourne, et un lancer peut se partager entre deux pions.
differs-kendall = La variante Kendall ressemble à la Classique, mais chaque pion doit s'arrêter en 26, il n'y a aucun refuge, et il faut la valeur exacte pour sortir.
lesson-counting-classic = Compte les bâtonnets clairs : un pion avance d'autant de cases. Si aucun n'est clair, il avance de 6.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = Un pion avance du nombre de cases qu'indique le dé.
lesson-counting-kendall = Compte les bâtonnets clairs : un pion avance d'autant de cases. Si aucun n'est clair, il avance de 5.
lesson-counting-valentino = Compte les bâtonnets clairs : un pion avance d'autant de cases. Si aucun n'est clair, tu passes ton tour.
lesson-counting-valentino-equal = { lesson-counting-valentino }

lesson-track = Le parcours
lesson-track-task = Les pions suivent les cases de 1 à 30. Les numéros sur tes pions ne servent qu'à les distinguer.
    Fais prendre le virage au pion de la case 9.
lesson-track-wrong = Ce n'est pas ce pion-là. Ton pion en 9 est dans la rangée du haut, à droite.
lesson-track-right = Bravo ! La rangée du milieu va de droite à gauche, et la dernière repart dans l'autre sens.
lesson-again = Relancer
lesson-again-task = Après avoir joué un 1, un 4 ou un 6, tu relances.
    Avance ton pion le plus en retard.
lesson-again-wrong = Ce pion est plus avancé. Le plus en retard est en 12.
lesson-again-right = Bravo ! Ici, tu relancerais. Après un 2 ou un 3, ton tour s'arrête.
lesson-swap = Attaquer
lesson-swap-task = Pour attaquer un pion adverse, amène le tien sur sa case. Les deux pions échangent leurs places.
    Trouve l'attaque.
lesson-swap-wrong = Cette case est vide. Cherche un pion adverse deux cases plus loin que l'un des tiens.
lesson-swap-right = Bravo ! Tu as avancé, et le pion adverse a reculé en 18.
lesson-pair = Les paires
lesson-pair-task = Deux pions de même couleur sur des cases dont les numéros se suivent forment une paire. On ne peut pas attaquer une paire.
    Attaque le pion isolé.
lesson-pair-wrong = Cette case est vide. Le pion isolé est en 22.
lesson-pair-right = Bravo ! Garde tes pions par paires, et on ne pourra pas les attaquer non plus.
lesson-block = Les barrages
lesson-block-task = Au moins trois pions de même couleur qui se suivent sans trou forment un barrage. L'autre camp ne peut pas le franchir.
    Construis ton barrage.
lesson-block-wrong = Ça casse ta paire en 11 et 12. Amène un troisième pion en 13.
lesson-block-right = Bravo ! Le pion adverse en 5 ne peut plus franchir ton barrage en 11, 12 et 13.
lesson-backward = Reculer
lesson-backward-task = Si aucun de tes pions ne peut avancer, il faut en reculer un.
    Recule de façon à former une paire.
lesson-backward-wrong = Ça ne forme pas de paire. Déplace le pion de la case 16.
lesson-backward-right = Bravo ! Si aucun de tes pions ne peut bouger, ton tour s'arrête.
lesson-water = L'eau
lesson-water-task = La case 27, c'est l'eau. Un pion qui y tombe se noie et retourne en 15.
    Joue un coup qui évite l'eau.
lesson-water-wrong = Ce pion se noierait et retournerait en 15.
lesson-water-right = Bravo ! Mais si ton seul coup mène à l'eau, il faut le jouer. Les cases 26, 28 et 29 sont des refuges : un pion ne peut pas y être attaqué.
lesson-off = Sortir ses pions
lesson-off-task = Un pion qui dépasse la case 30 sort du plateau. Pour gagner, sors tous les tiens avant l'adversaire.
    Sors un pion.
lesson-off-wrong = Ce pion reste sur le plateau. À ton pion en 29, il suffit d'un 2 pour dépasser la case 30.
lesson-off-right = Bravo ! Ce qui reste du lancer se joue avec un autre pion. Tu ne peux sortir aucun pion tant que l'un des tiens est dans la rangée du haut.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = Après avoir joué un 1, un 4 ou un 5, tu relances.
    Avance ton pion le plus en retard.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = L'arrêt en 26
lesson-kendall-stop-task = Chaque pion doit s'arrêter pile en 26 avant d'aller plus loin.
    Amène un pion en 26.
lesson-kendall-stop-wrong = Ce pion est loin de la case 26. Essaie celui qui est en 23.
lesson-kendall-stop-right = Bravo ! Attention à la case 27, c'est l'eau : un pion qui y tombe se noie et retourne en 15.
lesson-enter = Faire entrer un pion
lesson-enter-task = Tes pions attendent à la base, dans la rangée du haut, et la course va de la case 11 à la case 30. Ils entrent en 11 si tu fais 1, en 12 si tu fais 2, et ainsi de suite.
    Fais entrer un pion depuis la base.
lesson-enter-wrong = Ce pion est déjà en course. Choisis-en un à la base.
lesson-enter-right = Bravo ! La rangée du milieu va de droite à gauche, et la dernière repart dans l'autre sens. Les pions ne reculent jamais.
lesson-stop = L'arrêt en 15
lesson-stop-task = Chaque pion doit s'arrêter pile en 15 avant d'aller plus loin.
    Amène un pion en 15.
lesson-stop-wrong = Ce pion n'atteint pas la case 15. Essaie celui qui est en 12.
lesson-stop-right = Bravo ! Ici, tu relancerais : arriver en 15 ou en 26 permet de relancer.
lesson-capture = Prendre un pion
lesson-capture-task = Pour prendre un pion adverse, amène le tien sur sa case : le pion pris retourne à la base. Deux pions de même couleur sur des cases dont les numéros se suivent forment une paire, et sont imprenables.
    Prends le pion isolé.
lesson-capture-wrong = Cette case est vide. Le pion isolé est en 24.
lesson-capture-right = Bravo ! Le pion adverse doit tout recommencer. Les cases 15, 26, 28, 29 et 30 sont des refuges : même isolé, un pion y est imprenable.
lesson-split = Bâtonnets courts et longs
lesson-split-task = Tu peux jouer tout le lancer avec un seul pion. Ou bien en avancer un avec les bâtonnets courts, ici 2, et un autre avec les longs, ici 1.
    Prends un pion adverse avec les bâtonnets courts.
lesson-split-wrong = Cette case est vide. Le pion adverse est deux cases plus loin que ton pion en 23.
lesson-split-right = Bravo ! Ton autre pion avancerait maintenant de 1, avec les bâtonnets longs. Tu dois jouer tout le lancer si tu peux.
lesson-drown = { lesson-water }
lesson-drown-task = La case 27, c'est l'eau. Un pion qui y tombe se noie et retourne à la base.
    Joue un coup qui évite l'eau.
lesson-drown-wrong = Ce pion se noierait et retournerait à la base.
lesson-drown-right = Bravo ! Mais si ton seul coup mène à l'eau, il faut le jouer.
lesson-exact = { lesson-off }
lesson-exact-task = Pour sortir un pion du plateau, il faut la valeur exacte : 5 depuis la case 26, 3 depuis la 28, 2 depuis la 29 ou 1 depuis la 30.
    Sors un pion.
lesson-exact-wrong = Ce pion reste sur le plateau. Lequel a besoin d'exactement 3 pour sortir ?
lesson-exact-right = Bravo ! Pour gagner, sors tous tes pions avant l'adversaire.

## The rules

topic-goal = La course
topic-throw = Lancer
topic-move = Déplacer un pion
topic-attack = Attaquer
topic-water = L'eau
topic-off = Gagner
rules-goal = Mène tes { $pieces } pions de case en case jusqu'à la 30, puis hors du plateau. Pour gagner, sors-les tous avant l'adversaire.
rules-track = Le parcours serpente sur trois rangées de dix cases.
rules-block-example = Ici, { $them } a un barrage en 17, 18 et 19.
rules-attack-example = Ici, { $them } a une paire en 18 et 19, et un pion isolé en 23.
rules-points = La victoire rapporte 1 point par pion adverse dans la rangée du bas, et 3 par pion adverse dans les deux autres rangées.
rules-choose = Les règles antiques du senet sont perdues. Voici des variantes modernes, avec la durée d'une partie :

rules-classic = Classique
rules-classic-throw = Lance quatre bâtonnets et compte ceux qui montrent leur face claire. S'il n'y en a aucun, tu fais 6.
    Après avoir joué un 1, un 4 ou un 6, tu relances.
rules-classic-move = Déplace un pion d'autant de cases que ton lancer, exactement, mais jamais sur l'un des tiens. Tu ne peux pas franchir un barrage : au moins trois pions adverses qui se suivent sans trou.
    Si tu peux jouer, tu dois jouer. Si aucun pion ne peut avancer, il faut en reculer un. Si aucun ne peut bouger, ton tour s'arrête.
rules-classic-attack = Pour attaquer un pion adverse isolé, amène le tien sur sa case : ils échangent leurs places.
    Tu ne peux attaquer ni une paire (deux pions de même couleur sur des cases dont les numéros se suivent), ni un pion en 26, 28 ou 29.
rules-classic-water = Un pion qui arrive en 27 se noie. Il retourne en 15 ou, si cette case est occupée, sur la case libre qui a le plus petit numéro.
rules-classic-off = Un pion qui dépasse la case 30 sort du plateau. Tu ne peux en sortir aucun tant que l'un des tiens est dans la rangée du haut. Ce qui reste du lancer doit se jouer avec un autre pion.

rules-classic-die = Classique au dé
rules-classic-die-throw = Lance un dé. S'il donne 5, recommence.
    Après avoir joué un 1, un 4 ou un 6, tu relances.
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }

rules-quick = Rapide
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }

rules-valentino = Valentino
rules-valentino-throw = Lance trois bâtonnets courts et deux longs. Chaque face claire vaut 1. S'il n'y en a aucune, tu passes ton tour.
    Joue le total avec un seul pion, ou avance un pion avec les courts et un autre avec les longs. Joue tout le lancer si tu peux. Sinon, joue une seule des deux valeurs : la plus grande, si tu as le choix.
rules-valentino-move = Tes pions attendent à la base, dans la rangée du haut. Ils entrent en 11 si tu fais 1, en 12 si tu fais 2, et ainsi de suite. Ils ne reculent jamais et ne se posent jamais sur l'un des tiens. Si tu peux jouer, tu dois jouer.
    Chaque pion doit s'arrêter pile en 15 avant de continuer. Arriver en 15 ou en 26 permet de relancer.
rules-valentino-attack = Pour prendre un pion adverse isolé, amène le tien sur sa case : le pion pris retourne à la base.
    Tu ne peux prendre ni un pion qui fait partie d'une paire (deux pions de même couleur sur des cases dont les numéros se suivent), ni un pion en 15, 26, 28, 29 ou 30.
rules-valentino-water = Un pion qui arrive en 27 se noie et retourne à la base.
rules-valentino-off = Pour sortir un pion du plateau, avance-le d'exactement 5 depuis la case 26, 3 depuis la 28, 2 depuis la 29 ou 1 depuis la 30. Les bâtonnets courts ou les longs peuvent donner cette valeur à eux seuls.

rules-valentino-equal = Valentino simple
rules-valentino-equal-throw = Lance cinq bâtonnets identiques et avance un pion d'une case par face claire. S'il n'y en a aucune, tu passes ton tour.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = Pour sortir un pion du plateau, il faut la valeur exacte : 5 depuis la case 26, 3 depuis la 28, 2 depuis la 29 ou 1 depuis la 30.

rules-kendall = Kendall
rules-kendall-throw = Lance quatre bâtonnets et compte ceux qui montrent leur face claire. S'il n'y en a aucun, tu fais 5.
    Après avoir joué un 1, un 4 ou un 5, tu relances.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = Pour attaquer un pion adverse isolé, amène le tien sur sa case : ils échangent leurs places.
    Tu ne peux pas attaquer une paire (deux pions de même couleur sur des cases dont les numéros se suivent). Il n'y a aucun refuge.
rules-kendall-water = Chaque pion doit s'arrêter pile en 26 avant de continuer.
    Un pion qui arrive en 27 se noie. Il retourne en 15 ou, si cette case est occupée, sur la case libre la plus proche avant la 15.
rules-kendall-off = Pour sortir un pion du plateau, il faut la valeur exacte : 5 depuis la case 26, 3 depuis la 28, 2 depuis la 29 ou 1 depuis la 30. Un pion en 28, 29 ou 30 n'a pas d'autre coup.

## Hints, and why a move is best

hint-best = Joue { $play }.
hint-chances = Tes chances de gagner après chaque coup :
hint-confirm = Voir le meilleur coup ? Après un conseil, cette partie ne rapporte aucune étoile, et la gagner ne te fait pas passer au niveau suivant.
reason-wins = Ce coup gagne la partie.
reason-drowns = La noyade semble mauvaise, mais le pion sera plus utile à l'arrière.
reason-bears-off = Ce coup sort un pion.
reason-captures = Ce coup renvoie un pion adverse à la base.
reason-swaps-ahead = Ce coup attaque un pion adverse et le fait reculer.
reason-extra-throw = Ce coup permet de relancer.
reason-makes-block = Ce coup forme un barrage, que l'autre camp ne peut pas franchir.
reason-makes-pair = Ce coup forme une paire, qu'on ne peut pas attaquer.
reason-reaches-safety = Ce coup atteint un refuge.
reason-avoids-water = Ce coup évite l'eau.
reason-leaves-waters-reach = Ce coup déplace un pion qui risquait de devoir aller à l'eau.
reason-keeps-block = Ce coup préserve ton barrage.
reason-keeps-pair = Ce coup préserve ta paire.
reason-leaves-first-row = Ce coup dégage un pion de la rangée du haut.
reason-escapes = Ce coup expose moins de pions aux attaques.
reason-keeps-safety = Ce coup garde un pion sur son refuge.
reason-keeps-from-water = Ce coup évite une case d'où un pion risquerait de devoir aller à l'eau.
reason-brings-up-last = Ce coup fait avancer ton pion le plus en retard.
reason-leads = Ce coup rapproche ton pion de tête de la sortie.
reason-judgement = Rien de décisif, mais c'est le coup qui place le mieux tes pions.

## The daily puzzles, and the lobby

puzzle-heading = Problème { $number }/{ $count } · { $date }
puzzle-task = Tu joues { $side }. Trouve le meilleur coup : tu n'as qu'un essai.
puzzle-solved = Bravo, le meilleur coup est bien { $play }.
puzzle-missed = Pas tout à fait : le meilleur coup était { $play }.
puzzle-practice = Entraînement · problème du { $date }
puzzle-practice-task = Tu joues { $side }. Trouve le meilleur coup, en autant d'essais que tu veux.
puzzle-try-again = { $play } n'est pas le meilleur coup. Réessaie.
puzzle-yours = ton choix
puzzle-score = { $solved ->
    [one] { $solved } résolu
   *[other] { $solved } résolus
  } sur { $count }
puzzle-streak = Série de problèmes : { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  } · record : { $best }
puzzle-next = Les prochains problèmes arrivent { $when }.
puzzle-mend-streak = Résous un des problèmes d'hier pour garder ta série.
puzzle-shared = { $name } · problèmes de senet du { $date }
reminder = Les problèmes de senet du jour t'attendent.
reminder-streak = Ta série est de { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }.
reminder-last = C'est mon dernier rappel, sauf si tu tentes un problème.
reminders-begin = C'est ici que je t'enverrai les rappels pour les problèmes de senet.
reminders-on = À partir de demain, je t'enverrai un message privé vers cette heure-ci si tu n'as pas tenté les problèmes du jour. Si tu ignores { $limit } rappels de suite, j'arrête.
reminders-off = Je ne t'enverrai pas de rappel pour les problèmes.
lobby-challenges = En attente d'adversaire
lobby-tournaments = Tournois où s'inscrire
lobby-entrants = { $count ->
    [one] { $count } inscription
   *[other] { $count } inscriptions
  }
lobby-games = Parties à regarder
lobby-empty = Personne ne joue dans ce salon pour l'instant. Ouvre le bal !
lobby-last-played = La dernière partie ici s'est terminée { $when }.
lobby-callable = { $count ->
    [0] Si tu lances un défi ouvert, je n'ai personne à appeler pour l'instant, mais ton défi attendra ici.
    [one] Si tu lances un défi ouvert, j'appellerai une personne.
   *[other] Si tu lances un défi ouvert, j'appellerai { $count } personnes.
  }
daily-heading = Problèmes de senet du { $date }
daily-task = Voici trois positions, avec un seul essai pour chacune. Trouveras-tu les meilleurs coups ?
daily-solvers = Ces personnes en ont résolu au moins un hier :
daily-solver = { $name }, série de { $days ->
    [one] { $days } jour
   *[other] { $days } jours
  }
daily-beginners = { $names }, premier jour d'une série
daily-others = et { $count ->
    [one] { $count } autre
   *[other] { $count } autres
  }
daily-stopped = Personne n'a tenté les problèmes du jour ici depuis une semaine, donc je ne les publie plus. Les admins peuvent les réactiver avec { $command }.
daily-on = Je publierai les problèmes dans ce salon chaque jour, à partir du { $time }. Pour arrêter, utilise cette commande avec { $undo }.
daily-off = Je ne publierai pas les problèmes du jour sur ce serveur.

## Reviews

review-whose = De qui dois-je analyser les coups dans la partie { $game } ?
review-heading = Analyse de la partie { $game } · { $name }
review-no-choices = Le choix du coup n'a jamais fait de différence.
review-hinted = Les coups ne sont plus comptés après un conseil.
review-finest = { $name } a joué son plus beau coup avec { $play }, sur un lancer de { $throw }.
review-luck = Les lancers ont favorisé { $name }.
review-luck-even = Les lancers n'ont favorisé aucun camp.
review-luck-rounds = Les lancers ont favorisé { $name } dans { $count ->
    [one] la manche
   *[other] les manches
  } { $rounds }.
review-luck-rounds-even = Les lancers n'ont favorisé aucun camp dans { $count ->
    [one] la manche
   *[other] les manches
  } { $rounds }.
review-key = La courbe montre les chances de victoire pour { $name }, lancer après lancer. Les numéros marquent les plus grosses erreurs.
review-chart = Courbe des chances de gagner la partie { $game } pour { $name }, lancer après lancer. Elle part de { $first } %, varie entre { $lowest } % et { $highest } %, et finit à { $last } %.
review-flawless = Il n'y a eu aucune grosse erreur.
mistake-heading = Erreur { $number } sur { $count }
mistake-own = Avec { $side }, tu as fait { $throw } et joué { $play }.
mistake-theirs = { $name } ({ $side }) a fait { $throw } et joué { $play }.
mistake-task = Trouve un meilleur coup.
mistake-solved = Bravo, { $play } est meilleur.
mistake-improved = { $play } est meilleur, mais il y a encore mieux.
mistake-missed = Non, { $play } ne vaut pas mieux.
mistake-best = Le meilleur coup est { $play }.
mistake-cost = Dans la partie, { $play } a fait baisser de { $cost } les chances de gagner.

## Replays and lists of games

replay-heading = Partie { $game } · { $page } sur { $pages }
replay-chance = Chances de victoire pour { $name } : { $chance } %
replay-mistake = Cette erreur a fait baisser de { $cost } les chances de gagner. Le meilleur coup était { $play }.
replay-chances = Chances de victoire pour { $name } après chaque coup :
replay-played = joué
replay-goes-on = La partie continue.
replay-record = Tous les coups de la partie { $game }.
replay-no-log = Aucun coup n'est enregistré pour la partie { $game }.
games-heading = Parties : { $name }
games-none = Il n'y a pas encore de parties ici.
games-key = Pour voir une partie, donne son numéro à { $replay } ou à { $review }.
games-against = contre { $other }
games-between = { $challenger } et { $opponent }
progress-challenge = défi
progress-under-way = en cours
progress-to-play = coup à jouer
progress-waiting = tour de l'adversaire
progress-void = annulée
progress-won = gagnée
progress-won-by-resignation = gagnée par abandon
progress-won-on-time = gagnée au temps
progress-lost = perdue
progress-resigned = perdue par abandon
progress-lost-on-time = perdue au temps

## Leaderboards and statistics

leaderboard-rating = Classement par cote
leaderboard-skill = Classement par précision
leaderboard-wins = Classement par victoires
leaderboard-points = Classement par points
leaderboard-puzzles = Classement par série de problèmes
leaderboard-puzzles-empty = Personne n'a encore résolu de problème ici. Ouvre le bal !
leaderboard-key-puzzles = jours de suite, puis plus longue série
leaderboard-skill-empty = Personne pour l'instant. Termine une partie dans cette variante, contre quelqu'un ou contre l'ordinateur, pour prendre la tête.
leaderboard-key-skill = taux de meilleurs coups trouvés, puis nombre de choix importants
leaderboard-skill-placing = Pas encore de rang (moins de { $choices } choix)
leaderboard-own-skill-placing = { $name }, il faut { $choices } choix pour avoir un rang, et tes dernières parties en comptent { $made }.
latest-games = les { $games } dernières parties de chaque personne
season = saison { $season }
leaderboard-empty = Personne pour l'instant. Termine une partie classée pour prendre la tête.
leaderboard-key-rated = cote, victoires-défaites, points
leaderboard-key = victoires-défaites, points
leaderboard-placing = Pas encore de rang (moins de { $games } parties classées)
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
stats-heading = Statistiques : { $name }
stats-none = Il n'y a pas encore de partie terminée ici.
stats-rating = Cote { $rating }
stats-rank = n° { $rank } cette saison
stats-placing = pas encore de rang
stats-record = { $kind } : { $wins ->
    [one] { $wins } gagnée
   *[other] { $wins } gagnées
  }, { $losses ->
    [one] { $losses } perdue
   *[other] { $losses } perdues
  }
stats-unrated = { $rules }, non classées
stats-computer = Contre { $level }
stats-hinted = Contre { $level }, avec conseils
stats-rungs = { $rules } : { $rungs }
stats-skill = Meilleur coup trouvé dans { $share } % des choix, sur { $games ->
    [one] la dernière partie
   *[other] les { $games } dernières parties
  }.
stats-improving = C'est mieux que les { $before } % des parties précédentes.
stats-worsening = C'est moins bien que les { $before } % des parties précédentes.
stats-steady = C'est autant que dans les parties précédentes.
stats-winning = Série : { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
  } · record : { $best }
stats-losing = Série : { $count ->
    [one] { $count } défaite
   *[other] { $count } défaites
  } · record : { $best ->
    [one] { $best } victoire
   *[other] { $best } victoires
  }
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
throws-key = Avec des lancers non truqués, environ 1 nombre sur 20 sort de sa plage normale.

## Tournaments

tournament-untitled = Tournoi de senet
tournament-swiss = Tout le monde joue chaque ronde, contre quelqu'un qui a un score proche.
tournament-swiss-rounds = Tout le monde joue { $rounds ->
    [one] une ronde
   *[other] { $rounds } rondes
  }, contre quelqu'un qui a un score proche.
tournament-knockout = Une défaite, et c'est l'élimination.
tournament-arena = Gagne le plus de parties possible en { $minutes } minutes. Tu peux t'inscrire ou faire une pause à tout moment.
tournament-round-robin = Tout le monde se rencontre une fois, ronde après ronde.
tournament-league = Tout le monde se rencontre une fois. Toutes les parties commencent en même temps.
tournament-nobody-yet = Aucune inscription pour l'instant.
tournament-entrants = { $count ->
    [one] { $count } inscription
   *[other] { $count } inscriptions
  } : { $names }
tournament-starts = Il démarre le { $time } ({ $when }).
tournament-starts-by-itself = Il se joue de { $fewest } à { $most } personnes. { $name } ou les admins peuvent le démarrer plus tôt.
tournament-how-it-starts = { $name } ou les admins peuvent le démarrer, avec { $fewest } à { $most } personnes. Sinon, il expire { $when }.
tournament-round = Ronde { $round } sur { $rounds }
tournament-next-round = la suivante démarre { $when }
tournament-bell = L'arène se termine { $when }.
tournament-will-close = Aucune partie ne commence dans les { $minutes } dernières minutes.
tournament-closing = Les { $minutes } dernières minutes sont entamées, donc plus aucune partie ne commence.
tournament-short-handed = { $count ->
    [0] Personne n'est encore là. Le jeu commence dès que deux personnes sont inscrites.
   *[other] Quelqu'un attend un adversaire. Inscris-toi, et joue tout de suite.
  }
tournament-thread-round = Ronde { $round }
tournament-games-left = encore { $count ->
    [one] { $count } partie
   *[other] { $count } parties
  }
tournament-pairing = { $name } vs { $other }
tournament-game = partie { $game }
tournament-beat = { $winner } bat { $loser }
tournament-forfeited = { $winner } bat { $loser } (forfait)
tournament-no-show = { $winner } bat { $loser } (absence)
tournament-both-absent = { $name } et { $other } n'ont pas joué
tournament-key-swiss = points, puis points des adversaires
tournament-key-knockout = rondes gagnées
tournament-key-points = points
tournament-key-cross = Chaque ligne montre les parties d'une personne contre A, B, C, etc. : 1 pour une victoire, 0 pour une défaite, un point pour une partie à jouer. Le score vient en dernier.
tournament-note-bye = repos
tournament-note-left = retrait
tournament-note-absent = absence
tournament-note-out = élim.
tournament-note-paused = pause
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
tournament-own-done = Tu as joué toutes tes parties.
tournament-own-absent = Tu n'auras plus de partie tant que tu ne te réinscris pas.
tournament-own-free = Tu auras une partie dès que quelqu'un sera libre.
tournament-own-out = C'est l'élimination : ce tournoi s'arrête là pour toi.
tournament-own-left = Tu as quitté le tournoi.
tournament-own-removed = L'organisation a retiré ton inscription à ce tournoi.
tournament-finished = Classement final
tournament-cancelled = Le tournoi est annulé.
tournament-lapsed = Personne n'a démarré le tournoi à temps : il a expiré.
tournament-too-few = Il n'a pas eu lieu, car il y avait moins de { $fewest } inscriptions.
tournament-skipped = Il n'a pas eu lieu, car j'étais hors ligne à l'heure prévue.
tournament-cut-short = L'organisation a terminé le tournoi plus tôt que prévu.
tournament-out-of-pairs = Il s'est terminé après la ronde { $round } sur { $rounds }. Des personnes l'avaient quitté, et parmi les autres, certaines auraient dû se rencontrer deux fois.
tournament-warning = { $title } démarre { $when }.
tournament-call-back = Si tu as joué la dernière fois, inscris-toi pour rejouer.
tournament-moved = { $title } démarre désormais le { $time }. Ton inscription reste valable, sauf si tu quittes le tournoi.
tournament-byes = { $names } : pas d'adversaire pour cette ronde, ce qui rapporte un point.
tournament-resting = { $name } : tu n'as pas de partie dans cette ronde.
tournament-removal = { $name }, l'organisation a retiré ton inscription à { $title }.
tournament-call = { $name } et { $other }, votre partie de tournoi est prête.
tournament-first-move = Qui ne joue pas son premier coup d'ici { $minutes ->
    [one] une minute
   *[other] { $minutes } minutes
  } perd par forfait.
tournament-first-move-in-time = Qui ne joue pas son premier coup avant la fin de son temps perd par forfait.
tournament-reserve = Si ton temps pour un coup est écoulé, ta réserve ({ $reserve }) commence à s'écouler. Tu ne perds que lorsqu'elle est épuisée aussi.
tournament-say-here = Si ce n'est pas ton tour, choisis « { $button } ». Tu gagneras alors si ton adversaire ne vient pas.
tournament-here = J'ai noté que tu es là. Si ton adversaire ne joue pas son premier coup à temps, tu gagnes.
tournament-here-move = C'est ton tour. Joue ton premier coup à temps, sinon tu perds par forfait.
tournament-champion = { $name } remporte le tournoi !
tournament-champions = { $count } personnes se partagent la première place !
tournament-no-champion = Le tournoi se termine sans vainqueur.
tie-break-opponents = À égalité de points, la personne dont les adversaires ont marqué le plus au total passe devant.
tie-break-losses = Si l'égalité persiste, la personne qui a le moins de défaites passe devant.
tie-break-games = Une égalité a été départagée par les confrontations directes.
tournament-next = Le prochain démarre le { $time }.
tournament-series-stopped = C'est la deuxième fois de suite, donc le tournoi ne se répétera plus.
tournament-series-ends = Le tournoi ne se répétera plus.
tournament-created = Les inscriptions à ton tournoi sont ouvertes. Inscris-toi aussi si tu veux jouer, et démarre-le quand tout le monde est là.
tournament-scheduled = Les inscriptions à ton tournoi sont ouvertes, et il démarrera tout seul le { $time }. Inscris-toi aussi si tu veux jouer.
tournament-joined = Inscription confirmée ! Je te mentionnerai pour chacune de tes parties.
tournament-joined-for = Inscription confirmée ! Le tournoi démarre le { $time }, et je te mentionnerai pour chacune de tes parties.
tournament-joined-again = Inscription confirmée ! Tu joueras dès la prochaine ronde.
tournament-joined-arena = Inscription confirmée ! Tu auras une partie dès que quelqu'un sera libre.
tournament-pings-anyway = Tes mentions sont coupées, mais je te mentionnerai quand même si ce tournoi a besoin de toi.
tournament-paused = Tu es en pause. Si tu as une partie en cours, termine-la. Tu n'en auras plus d'autre tant que tu ne te réinscris pas.
tournament-started = Le tournoi a commencé, et se déroule maintenant tout seul.
tournament-edited = Le tournoi est modifié, et toutes les inscriptions restent valables.
tournament-series-follows = Les tournois suivants de la série sont décalés avec lui.
tournament-confirm-leaving = Quitter le tournoi ? Tu perds par forfait toute partie que tu y as en cours, et tu ne pourras pas revenir. Tes résultats précédents restent acquis.
tournament-confirm-striking = Quitter la ligue ? Tu perds par forfait toute partie que tu y as en cours, et tu ne pourras pas revenir. Tu as joué moins de la moitié de tes parties, donc tous tes résultats sont rayés de son classement.
tournament-confirm-cancelling = Annuler le tournoi ? Il n'aura pas de vainqueur. Les parties où les deux camps ont déjà joué continuent, et les autres ne comptent pour personne.
tournament-confirm-finishing = Terminer le tournoi maintenant, avec un podium tiré du classement actuel ? Les parties en cours n'y compteront pas. Celles où les deux camps ont déjà joué continuent, et les autres ne comptent pour personne.
tournament-removed = { $name } ne fait plus partie de ce tournoi, mais peut toujours participer aux autres.
tournament-awarded = { $name } gagne la partie { $game }. Elle compte dans le tournoi, mais n'est pas classée.
tournaments-heading = Tournois
tournaments-none = Il n'y en a pas encore. Crées-en un avec { $command }.
stage-open = inscriptions ouvertes
stage-playing = en cours
stage-finished = terminé
stage-won = remporté par { $name }
stage-shared = { $count } ex æquo à la première place
stage-cancelled = annulé
stage-not-held = n'a pas eu lieu

## Settings, and being forgotten

settings-heading = Tes paramètres
settings-saved = Paramètres enregistrés
settings-auto-throw-on = Je lance pour toi.
settings-auto-throw-off = Tu lances toi-même.
auto-throw-switched-on = Désormais, je lance pour toi, dans toutes tes parties.
auto-throw-switched-off = Désormais, tu lances toi-même, dans toutes tes parties.
settings-style-tiles = Le plateau s'affiche en cases dessinées.
settings-style-unicode = Le plateau s'affiche en émojis simples.
settings-style-text = Le plateau est décrit en mots, pour les lecteurs d'écran.
settings-pings-on = Je te mentionne pour les défis, les résultats et quand c'est ton tour.
settings-pings-off = Je ne te mentionne que pour les tournois où tu t'inscris.
settings-challenges-on = On peut te défier directement.
settings-challenges-off = Personne ne peut te défier directement.
settings-call-backs-off = Pour un tournoi qui se répète, je ne te mentionne qu'après ton inscription.
settings-language-chosen = Je te parle en français.
settings-language-automatic = Je te parle dans la langue de ton Discord, si je la connais.
settings-language-system = Je te parle dans la langue de ton ordinateur, si je la connais.
settings-calls-on = Je t'appelle pour jouer dans ce salon.
settings-calls-elsewhere = Je t'appelle pour jouer dans { $count ->
    [one] un autre salon
   *[other] { $count } autres salons
  }.
settings-reminders-on = Je t'envoie chaque jour un rappel pour les problèmes.
settings-reminders-off = Je ne t'envoie pas de rappel pour les problèmes.
forget-confirm = Tu vas abandonner tes parties, quitter tes défis et tes tournois, et effacer ton identifiant, ton nom, tes paramètres, tes cotes et tes statistiques sur tous les serveurs. Tes adversaires gardent leurs résultats, et les messages déjà publiés restent. Si les admins ont exclu ou masqué ton profil, ou si tu dois attendre pour défier de nouveau quelqu'un, cela reste en vigueur quelque temps, sans ton nom. L'effacement est irréversible.
forgotten = C'est fait : je ne sais plus qui tu es. Tu peux repartir de zéro quand tu veux.
language-choose = En quelle langue veux-tu que je te parle ?
cancelled = Rien n'a été modifié.

## Admins

admin-defaults = Sauf si le défi en décide autrement, on joue ici en variante { $rules }, avec { $time }.
admin-defaults-either = Sauf si le défi en décide autrement, on joue ici en variante { $usual } ou { $quick }, au choix de l'adversaire, avec { $time }.
admin-language = Langue des messages publics ici : { $language }.
admin-language-automatic = Les messages d'une partie sont dans la langue commune aux deux adversaires, sinon dans celle du serveur.
admin-zone = Les heures saisies ici sont celles du fuseau { $zone }.
admin-no-zone = Ce serveur n'a pas encore de fuseau horaire.
admin-unset = Pour retirer un réglage par défaut, choisis « { $automatic } » pour celui-ci. Pour le fuseau horaire, indique { $none }.
admin-voided = La partie { $game } est annulée. Elle ne compte pour personne.
admin-confirm-void = Annuler la partie { $game }, où { $winner } a battu { $loser } ? La victoire, les points et tout changement de cote seront retirés. C'est irréversible.
admin-void-replayed = Dans son tournoi, la partie sera rejouée.
admin-void-forfeited = L'une des deux personnes n'est plus dans le tournoi, et y perd la partie par forfait.
admin-void-struck = Elle ne compte plus dans son tournoi.
admin-void-stands = Sa ronde est terminée : le résultat reste donc acquis dans le tournoi.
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
season-no-medals = Personne n'a de médaille, car il faut pour cela { $games } parties classées.

## Refusals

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
refused-closed = { $name } n'accepte pas les défis directs, mais peut toujours te défier ou accepter un défi ouvert.
refused-already-challenged = Tu as déjà défié { $name }. Attends sa réponse, ou retire ton défi avec { $command }.
refused-paused = Ton dernier défi à { $name } n'a pas été accepté. Tu pourras en lancer un autre { $when }.
refused-too-many-challenges = Tu as { $limit } défis en attente de réponse, c'est le maximum. Retires-en un d'abord ; { $command } en donne la liste.
refused-too-many-games = { $name } a { $limit ->
    [one] { $limit } partie
   *[other] { $limit } parties
  } en cours, c'est le maximum. Il faut d'abord en finir une.
refused-already-playing = Vous jouez déjà la partie { $game } ensemble dans ce salon. { $command } l'affiche.
refused-own-challenge = C'est ton propre défi : quelqu'un d'autre doit l'accepter. Pour le retirer, refuse-le.
refused-not-your-challenge = Ce défi s'adresse à quelqu'un d'autre. Lance le tien avec { $command }.
refused-nothing-to-decline = Ce défi est ouvert à tout le monde : inutile de le refuser.
refused-not-open = Ce défi n'est plus ouvert.
refused-rematch-elsewhere = Cette partie s'est jouée ailleurs. Demande ta revanche là-bas.
refused-accept-first = La partie commence une fois que tu as accepté le défi.
refused-no-calls-here = Je n'appelle à jouer que dans les salons et les fils publics d'un serveur.
refused-game-shared = Tu as déjà partagé cette partie.
refused-cannot-write = Discord ne me laisse pas t'écrire en message privé, donc je ne peux pas t'envoyer de rappel. Autorise les messages privés venant d'un serveur qui m'a ajouté, puis réessaie.
refused-no-game-waits = Aucune partie ne t'attend pour l'instant.
refused-opponent-gone = Cette personne ne joue plus au senet. Trouve quelqu'un d'autre avec { $command }.
refused-banned = Les admins ont exclu { $name } des défis et des tournois de ce serveur.
refused-no-game = Tu n'as aucune partie en cours ici. Commences-en une avec { $challenge } ou { $computer }.
refused-game-elsewhere = Tu n'as aucune partie en cours dans ce salon. Pour en amener une ici, donne son numéro à { $command } :
refused-which-game = Quelle partie ? Donne son numéro dans l'option { $option } :
refused-no-such-game = Il n'y a pas de partie { $game } ici. Les parties des autres ne sont visibles que dans le salon où elles se jouent.
refused-no-finished-game = Tu n'as pas encore de partie terminée.
refused-unreadable = Pardon, je n'arrive pas à lire la partie { $game } et je l'ai mise de côté. Elle ne bloque rien : tu peux en commencer une autre.
refused-not-your-game = Cette partie oppose deux autres personnes. Commence la tienne avec { $command }.
refused-other-conversation = La partie { $game } est dans une autre conversation. Joue-la là-bas. Pour l'abandonner d'ici, utilise { $command }.
refused-changed = La partie a avancé entre-temps, donc rien n'a été fait. { $command } montre où elle en est.
refused-not-accepted = La partie { $game } est un défi qui n'a pas encore été accepté.
refused-not-finished = La partie { $game } n'est pas encore terminée.
refused-never-played = La partie { $game } était un défi qui n'a jamais été accepté.
refused-over = La partie { $game } est terminée. Commences-en une autre avec { $command }.
refused-already-void = La partie { $game } est déjà annulée.
refused-not-your-turn = Ce n'est pas ton tour : c'est à { $other } de jouer.
refused-throw-first = Tu dois d'abord lancer, avec { $command }.
refused-already-thrown = Tu as déjà lancé.
refused-unreadable-step = Je n'ai pas compris ce coup. Donne une case de 1 à 30, ou deux, comme 12-15.
refused-no-such-step = Aucun coup permis ne correspond.
refused-ambiguous = Ça peut désigner plusieurs coups.
refused-hint = Les conseils sont réservés aux parties contre l'ordinateur. Une fois cette partie terminée, { $command } en montrera les meilleurs coups.
refused-too-long = Cette partie est trop longue pour être analysée : la limite est de { $limit } coups. { $command } la montre quand même en entier.
refused-still-busy = Je traite encore tes demandes précédentes. Attends les réponses, puis réessaie.
refused-busy = J'ai beaucoup à faire pour le moment. Réessaie dans un instant.
refused-puzzle-tried = Tu as déjà utilisé ton seul essai pour ce problème. { $command } montre la suite.
refused-puzzle-expired = Les problèmes de ce jour-là sont clos. { $command } montre ceux d'aujourd'hui.
refused-already-shared = Tu as déjà partagé le résultat de ce jour-là ici, ou dans trop de salons.
refused-streaks-filtered = Une série de problèmes ne dépend ni d'une saison ni d'une variante. Retire { $period }, { $rules } et { $season }.
refused-skill-period = La précision se calcule sur les dernières parties de chaque personne. Retire { $period } et { $season }.
refused-server-only = Ça ne fonctionne que sur un serveur, pas en message privé.
refused-rating-per-season = La cote couvre toute une saison et toutes les variantes. Pour un mois ou une seule variante, choisis { $wins } ou { $points }.
refused-month-with-season = Un classement couvre un mois ou une saison. Retire { $period } ou { $season }.
refused-no-such-season = Ce serveur en est à la saison { $season } : choisis-en une de 1 à { $season }.
refused-needs-manage-server = Il faut pour cela la permission Gérer le serveur.
refused-season-changed = La saison a changé depuis cette demande, donc rien n'a été fait.
refused-daily-cannot-post = Je ne peux pas écrire dans ce salon. Choisis-en un autre, ou autorise-moi à voir celui-ci et à y envoyer des messages.
refused-time-unreadable = Je ne comprends pas cet horaire. Essaie { $soon }, { $weekday } ou { $date }.
refused-time-ambiguous = Cette date peut se lire de deux façons. Commence par l'année, comme dans { $date }.
refused-time-two-ways = Ça peut vouloir dire { $one } ou { $other }. Donne l'horaire que tu veux.
refused-time-range = Donne seulement l'heure du début, comme dans { $weekday }.
refused-time-no-such-date = Cette date n'existe pas.
refused-time-skipped = Cette heure n'existe pas cette nuit-là, car on avance les horloges.
refused-time-abbreviation = Je ne sais pas quel fuseau horaire cette abréviation désigne à cette date. Retire-la, et utilise une option comme { $option }.
refused-time-no-hour = Donne aussi une heure, comme dans { $weekday }.
refused-time-no-zone = Je ne connais pas ton fuseau horaire. Remplis l'option { $option }, ou demande aux admins d'en fixer un avec { $command }.
refused-time-unknown-zone = Je ne connais pas ce fuseau horaire. Choisis l'une des suggestions, comme { $example }.
refused-time-past = Ce moment est déjà passé.
refused-time-far = Ce moment est dans plus de { $days } jours.
refused-tournament-needs-server = Les tournois se jouent sur un serveur Discord qui m'a ajouté.
refused-tournament-cannot-post = Je ne peux pas écrire dans ce salon, donc je ne pourrais pas annoncer les rondes. Choisis-en un autre, ou demande aux admins de m'autoriser à voir celui-ci et à y envoyer des messages.
refused-tournament-not-in-thread = Je ne peux pas écrire dans ce fil privé, donc je ne pourrais pas annoncer les rondes. Mentionne-moi ici pour m'ajouter, puis réessaie.
refused-tournament-one-here = Ce salon a déjà un tournoi. { $command } l'affiche, et un autre salon peut avoir le sien.
refused-tournament-name = Le nom d'un tournoi ne peut pas dépasser { $limit } caractères.
refused-tournament-rounds = Le nombre de rondes ne se choisit qu'en système suisse. Retire { $option }.
refused-tournament-minutes = Seule une arène dure un nombre fixe de minutes. Retire { $option }.
refused-tournament-slow-arena = Une arène demande une cadence en minutes, pour que ses parties finissent à temps.
refused-tournament-repeat = Pour un tournoi qui se répète, il faut dire quand démarre le premier. Remplis aussi { $option }.
refused-tournament-waiting = Ce serveur a { $limit } tournois programmés, c'est le maximum.
refused-tournament-own-waiting = Tu as { $limit } tournois programmés, c'est le maximum pour qui n'est pas admin.
refused-tournament-no-edit = Dis ce qu'il faut modifier : remplis { $starts }, { $name } ou les deux.
refused-tournament-which = Ça peut désigner plusieurs tournois. Choisis-en un avec l'option { $option }.
refused-tournament-none = Je n'ai trouvé aucun tournoi ici. Crées-en un avec { $command }.
refused-tournament-no-game-left = Les dernières parties du tournoi ont commencé, donc il n'en reste aucune pour toi.
refused-tournament-not-started = Ce tournoi n'a pas commencé, donc il n'a pas de classement. Tu peux plutôt l'annuler.
refused-tournament-no-entrant = Cette personne ne participe pas à ce tournoi.
refused-tournament-not-awaited = Aucun tournoi de ce serveur n'attend le résultat de cette partie.
refused-tournament-not-in-game = La victoire doit aller à l'une des deux personnes qui jouent cette partie.
refused-tournament-own-game = Ça déciderait de l'une de tes propres parties. Demande aux admins de le faire.
refused-tournament-full = Ce tournoi est complet : la limite est de { $limit } personnes.
refused-tournament-entered = Tu participes déjà à ce tournoi.
refused-tournament-not-entered = Tu ne participes pas à ce tournoi.
refused-tournament-left = Tu as quitté ce tournoi, et tu ne peux pas t'y réinscrire.
refused-tournament-out = Tu ne participes plus à ce tournoi, et tu ne peux pas t'y réinscrire.
refused-tournament-not-organiser = Seuls les admins et la personne qui a créé le tournoi peuvent faire ça.
refused-tournament-too-few = Il faut au moins { $fewest } personnes pour un tournoi. Attends d'autres inscriptions.
refused-tournament-started = Ce tournoi a déjà commencé. { $command } montre où il en est.
refused-tournament-over = Ce tournoi est terminé. Crées-en un autre avec { $command }.
refused-outdated-button = Pardon, ce bouton ne fonctionne plus. { $command } mène à tout ce que je sais faire.
refused-unknown-command = Je ne connais pas cette commande. { $command } en donne la liste.
refused-bad-option = L'option { $option } manque, ou sa valeur ne convient pas.

## Why a move is not allowed

illegal-none-at-home = Tu n'as aucun pion à la base.
illegal-no-piece = Sur la case { $square }, tu n'as aucun pion à déplacer.
illegal-split-count = Un pion avance exactement de { $short }, de { $long } ou de leur total, { $total }.
illegal-count = Le déplacement doit être d'exactement { $count ->
    [one] { $count } case
   *[other] { $count } cases
  }.
illegal-forward-first = Un pion ne recule que si aucun des tiens ne peut avancer.
illegal-never-backward = Les pions ne reculent jamais dans cette variante.
illegal-already-moved = Ce pion a déjà été déplacé avec ce lancer.
illegal-whole-throw = Tu dois jouer tout le lancer, et ce coup t'en empêcherait.
illegal-larger-count = Une seule des deux valeurs du lancer est jouable : il faut donc jouer la plus grande.

## What is in a piece's way

bar-must-stop = Un pion doit s'arrêter pile en { $square }.
bar-exact-count = Pour sortir depuis la case { $square }, il faut exactement { $count }.
bar-first-row = Un camp ne peut sortir aucun pion tant que l'un des siens est dans la rangée du haut.
bar-below-start = Aucun pion ne peut reculer plus loin que la case 1.
bar-own-piece = Un pion de même couleur est en { $square }.
bar-safe-square = Le pion en { $square } est sur un refuge.
bar-pair = La paire en { $first }-{ $last } ne peut pas être attaquée.
bar-block = Le barrage en { $first }-{ $last } bloque le passage.

## Descriptions of commands and their options

about-senet = Joue au senet, le jeu de course de l'Égypte antique
about-senet-admin = Gérer le senet sur ce serveur
menu-challenge = Défier au senet
about-help = Tu débutes ? Commence ici
about-learn = Apprendre le senet en trois minutes, en jouant
about-puzzle = Résoudre les 3 problèmes du jour
about-lobby = Rejoindre ou regarder une partie
about-challenge = Lancer un défi, direct ou ouvert
about-computer = Jouer contre l'ordinateur
about-throw = Lancer les bâtonnets, ou le dé
about-move = Déplacer un pion
about-board = Réafficher ton plateau dans ce salon
about-resign = Abandonner, ou retirer un défi
about-hint = Demander un conseil (parties contre l'ordinateur)
about-review = Trouver mieux dans une partie terminée, et voir qui a eu de la chance
about-replay = Revoir une partie coup par coup
about-leaderboard = Voir le classement de ce serveur
about-stats = Voir la cote et le bilan de quelqu'un
about-games = Voir les parties de quelqu'un
about-settings = Voir ou modifier tes paramètres
about-forget-me = Effacer toutes tes données
about-rules = Lire les règles
about-defaults = Voir ou fixer les règles, la cadence, la langue et le fuseau horaire du serveur
about-daily = Publier chaque jour les problèmes dans ce salon
about-void = Annuler une partie, même finie : elle ne compte plus
about-hide = Masquer quelqu'un dans les classements, ou l'y réafficher
about-season = Ouvrir une nouvelle saison de cotes
about-ban = Exclure quelqu'un des défis et des tournois ici, ou lever l'exclusion
about-tournament = Organiser des tournois
about-tournament-create = Créer un tournoi et ouvrir les inscriptions
about-tournament-edit = Changer l'horaire ou le nom d'un tournoi qui n'a pas commencé
about-tournament-start = Démarrer le tournoi maintenant
about-tournament-standings = Voir le classement et ta partie
about-tournament-leave = Quitter le tournoi
about-tournament-cancel = Annuler le tournoi, sans vainqueur
about-tournament-list = Voir les tournois de ce serveur
about-tournament-finish = Terminer le tournoi maintenant, avec un podium
about-tournament-remove = Retirer quelqu'un du tournoi, sans l'exclure des prochains
about-tournament-award = Décider qui gagne une partie
option-opponent = Choisis ton adversaire. Sinon, n'importe qui peut accepter
option-rules = Choisis les règles
option-points = Joue un match en plusieurs manches, jusqu'à ce nombre de points
option-clock = Choisis le temps accordé pour jouer
option-rated = Choisis False pour une partie sans effet sur les cotes
option-thread = Joue dans un nouveau fil
option-private = Joue une partie visible de toi uniquement
option-level = Choisis le niveau de l'ordinateur. Sinon, ce sera ton prochain niveau
option-game = Choisis la partie, si tu en as plusieurs
option-game-required = Choisis la partie
option-game-latest = Choisis la partie. Sinon, ce sera ta dernière
option-piece = Donne la case du pion, comme 12, ou le coup, comme 12-15
option-by = Choisis le critère de tri
option-period = Compte cette saison, ou seulement ce mois-ci
option-rules-counted = Ne compte que cette variante
option-season = Donne le numéro d'une saison passée
option-whose = Choisis quelqu'un. Sinon, ce sera toi
option-player = Choisis la personne
option-auto-throw = Laisse-moi lancer pour toi
option-style = Choisis l'affichage du plateau à ton tour
option-pings = Reçois une mention pour les défis, résultats et à ton tour
option-challenges = Autorise les défis directs
option-language = Choisis la langue des messages visibles de toi uniquement
option-server-language = Choisis la langue des messages que tout le monde voit
option-hidden = Choisis False pour réafficher cette personne
option-banned = Avec False, l'exclusion est levée
option-format = Choisis la formule du tournoi. Par défaut, c'est le système suisse
option-tournament-rules = Choisis les règles. Par défaut, ce sont celles du serveur, sinon Rapide
option-tournament-clock = Choisis la cadence des parties. Par défaut, c'est 5 minutes par camp
option-rounds = Fixe le nombre de rondes en système suisse
option-name = Donne un nom au tournoi
option-starts = Dis en anglais quand il démarre, comme Friday 19:30 ou in 2 hours
option-zone = Donne le fuseau horaire, comme Europe/Paris
option-repeat = Répète-le chaque jour ou chaque semaine
option-minutes = Fixe la durée d'une arène en minutes. Par défaut, c'est 40
option-tournament = Choisis le tournoi
option-winner = Choisis qui gagne
option-at = Donne l'heure, comme 09:00. Sinon, ce sera l'heure actuelle
option-off = Choisis True pour ne plus publier
choice-swiss = Système suisse
choice-knockout = Élimination directe
choice-arena = Arène
choice-round-robin = Toutes rondes
choice-daily = chaque jour
choice-weekly = chaque semaine
choice-rating = cote
choice-skill = précision
choice-wins = victoires
choice-points = points
choice-puzzles = série de problèmes
choice-season = cette saison
choice-automatic = automatique
choice-month = ce mois-ci

## The terminal

terminal-welcome = Senet : mène tes pions de 1 à 30, puis hors du plateau.
    Tape { $learn } pour les leçons, { $help } pour l'aide ou { $quit } pour quitter. Tu peux aussi taper tout mot entre [crochets].
terminal-resuming = Reprise de la partie { $game }. Tape { $resign } pour l'abandonner.
terminal-goodbye = Tout est enregistré dans { $file }. La même commande reprend une partie en cours.
terminal-saved = Enregistré sous { $file }
terminal-not-saved = Impossible d'enregistrer { $file } : { $error }
terminal-throw = Entrée pour lancer
terminal-move = Ton coup (une lettre, ou des cases comme 12-15)
terminal-continue = Entrée pour continuer
terminal-next = Et maintenant
