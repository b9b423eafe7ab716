### Turkish, model-translated from the English catalogue.
###
### The player is "sen". No argument takes a suffix, since its vowels are unknown: a noun after it
### does ("{ $square } karesinde"). No line begins with an ordinal such as "3.", which Discord draws as a list.
###
### piece: taş
### square: kare
### row: satır (sıra is a turn or a rank)
### track: yol
### throw: atış, atmak
### sticks: çubuklar (pale: açık renkli)
### move: hamle, oynamak
### attack: saldırı, saldırmak
### swap: takas
### capture: kırmak
### pair: çift
### block: blok
### drown: batmak
### bear off: toplamak (off: dışarı)
### home: ev
### safe square: güvenli kare
### game: oyun
### match: maç
### round: el in a match, tur in a tournament
### challenge: davet, davet etmek
### resign: pes etmek
### hint: ipucu
### review: analiz
### replay: seyretmek
### rating: reyting (rated: reytingli)
### points: puan
### leaderboard: sıralama
### standings: puan durumu
### void: geçersiz
### forfeit: hükmen
### bye: bay
### join: katılmak
### leave: ayrılmak
### pause: mola vermek
### ping: etiketlemek
### thread: alt başlık
### admin: yönetici
### organiser: düzenleyici
### skill: beceri
### best move: en iyi hamle (finest move: en güzel hamle)
### choice: seçim
### star: yıldız
### call (for a game, or back to a tournament): çağırmak, çağrı
### reminder: hatırlatma, hatırlatmak
### reserve: yedek süre
### league: lig

## Shared words

language-name = Türkçe
side-dark = Koyu
side-light = Açık
former-player = (eski oyuncu)
anyone = herhangi biri
no-name = (adsız)
level-novice = Acemi
level-scribe = Kâtip
level-pharaoh = Firavun
clock-5m-3s = 5'er dakika, her hamlede 3 saniye ek
clock-15m-5s = 15'er dakika, her hamlede 5 saniye ek
clock-2m = hamle başına 2 dakika
clock-10m = hamle başına 10 dakika
clock-1h = hamle başına 1 saat
clock-1d = hamle başına 1 gün
clock-3d = hamle başına 3 gün
duration-days = { $count } gün
duration-hours = { $count } saat
duration-minutes = { $count } dakika
style-tiles = çizimler
style-unicode = sade emoji
style-text = ekran okuyucular için metin
house-15 = Yeniden Doğuş
house-26 = Mutluluk
house-27 = su
house-28 = Üç Hakikat
house-29 = Ra-Atum
house-30 = Horus
place-home = ev
place-off = dışarı
# Case is changed without Turkish rules, so a word with ı is also listed with i, and one with i is
# also listed in capitals with İ.
typed-home = ev, evden, eve, evdeki, EVDEKİ
typed-off = dışarı, dişari, disari, dısarı, dışarıya, dişariya, disariya, dış, diş, dis, topla
typed-to = karesinden, KARESİNDEN, kareden, den, dan, ten, tan
typed-filler = kare, kareye, karesi, KARESİ, karesine, KARESİNE, taş, taşı, taşi, tas, tasi, e, a, ye, ya, ', ’
step-in-words = { $from } karesinden { $to } karesine
step-from-home-in-words = evden { $to } karesine
step-off-in-words = { $from } karesinden dışarı
steps-in-order = { $first }, sonra { $second }
no-move = hamle yok
month = { $month ->
    [1] Ocak
    [2] Şubat
    [3] Mart
    [4] Nisan
    [5] Mayıs
    [6] Haziran
    [7] Temmuz
    [8] Ağustos
    [9] Eylül
    [10] Ekim
    [11] Kasım
   *[12] Aralık
  } { $year }
date = { $day } { $month ->
    [1] Oca
    [2] Şub
    [3] Mar
    [4] Nis
    [5] May
    [6] Haz
    [7] Tem
    [8] Ağu
    [9] Eyl
    [10] Eki
    [11] Kas
   *[12] Ara
  } { $year }
time-as-read = { $date } { $weekday ->
    [1] Pazartesi
    [2] Salı
    [3] Çarşamba
    [4] Perşembe
    [5] Cuma
    [6] Cumartesi
   *[7] Pazar
  }, { $time } ({ $zone })
percent = %{ $whole },{ $tenth }
page-of = Sayfa { $page }/{ $pages }
rules-with-length = { $rules } ({ $shortest }-{ $longest } dk)
rated = reytingli
unrated = reytingsiz
rated-within-limit = reytingli (aynı iki oyuncu için günde en çok { $limit } oyun)
unrated-no-server = reytingsiz: reyting yalnızca eklendiğim sunucularda tutulur
unrated-daily-limit = reytingsiz: ikiniz bugünkü { $limit } reytingli oyun hakkınızı kullandınız

## Buttons

button-accept = Kabul et
button-decline = Reddet
button-throw = At
button-auto-on = Oto: var
button-auto-off = Oto: yok
button-more = Diğer
button-hint = İpucu
button-show-hint = İpucunu göster
button-bring-down = Tahtayı yine gönder
button-how-to-play = Nasıl oynanır
button-resign = Pes et
button-keep-playing = Oyuna dön
button-go-back = Hayır, geri dön
button-rematch = Rövanş
button-review = Analiz
button-replay = Seyret
button-mistakes = Daha iyi hamleleri bul
button-finest = En güzel hamleyi gör
button-show-answer = Cevabı göster
button-previous-mistake = Önceki hata
button-next-mistake = Sonraki hata
button-see-in-replay = Oyunda seyret
button-compare-moves = Karşılaştır
button-download = Kaydı indir
button-previous = Önceki
button-next = Sonraki
button-first = Başa
button-last = Sona
button-back-by = { $count } geri
button-forward-by = { $count } ileri
button-learn = Oynayarak öğren
button-learn-rules = { $rules } öğren
button-begin-lessons = Derslere başla
button-play-computer = Bilgisayarla oyna
button-play-friend = Arkadaşınla oyna
button-play-me = Benimle oyna
button-call-me = Beni oyuna çağır
button-stop-calls = Artık çağırma
button-stop-all-calls = Tüm çağrıları kapat
button-remind-me = Bana hatırlat
button-stop-reminders = Hatırlatmayı kapat
button-next-game = Sonraki oyun
button-lessons = Öğren
button-play-level = { $level } ile oyna
button-play-rules = { $rules } oyna
button-show-game = Göster: oyun { $game }
button-my-games = Oyunlarım
button-throw-for-me = Benim yerime at
button-challenge-anyone = Açık davet
button-rules = Kurallar
button-other-rules = Diğer kurallar
button-commands = Komutlar
button-share = Paylaş
button-try-puzzles = Bugünün bulmacaları
button-yesterdays-puzzles = Dünün bulmacaları
button-practice = Eski bulmacalarla çalış
button-play = Oyna
button-throws = Atışlar
button-forget-me = Beni unut
button-start-season = { $season }. sezonu başlat
button-join = Katıl
button-pause = Mola ver
button-here = Buradayım
button-leave = Ayrıl
button-start = Başlat
button-standings = Puan durumu
button-results = Oyunlar
button-by-rating = Reyting
button-by-skill = Beceri
button-by-wins = Galibiyet
button-by-puzzles = Bulmaca
button-cancel-tournament = Turnuvayı iptal et
button-finish-tournament = Şimdi bitir
button-tournaments = Tüm turnuvalar
button-void = Geçersiz say
button-auto-throw-on = Otomatik atışı aç
button-auto-throw-off = Otomatik atışı kapat
button-pings-on = Etiketlemeyi aç
button-pings-off = Etiketlemeyi kapat
button-challenges-on = Davetlere izin ver
button-challenges-off = Davetleri engelle
button-call-backs-on = Tekrarında çağır
button-call-backs-off = Tekrarında çağırma
button-language = Dil
button-style-tiles = Çizim kullan
button-style-unicode = Emoji kullan
button-style-text = Metin kullan
button-step-drowns = { $step } batar
button-step-then-drowns = { $step } · sonraki batar

## A challenge

challenge-to-someone = { $opponent }, { $challenger } seni Senet oynamaya davet ediyor.
challenge-to-anyone = { $challenger } Senet oynamak istiyor. İsteyen herkes kabul edebilir.
challenge-goal = Taşlarını 30 kare boyunca yarıştır ve tahtadan çıkar.
challenge-either = Kabul etmek için kuralları seç.
challenge-match = İlk önce { $points } puana ulaşan maçı kazanır. Bir eli kazanan, kaybedenin kalan her taşı için 1 veya 3 puan alır. Gösterilen süre bir el içindir.
challenge-thread = alt başlıkta
challenge-lapses = süresi { $when } doluyor
challenge-no-thread = Burada alt başlık açamıyorum, bu yüzden oyun bu kanalda kalacak.
challenge-declined = { $challenger } davet etti, ama { $opponent } reddetti.
challenge-withdrawn = { $challenger } davetini geri çekti.
challenge-lapsed = { $challenger } tarafından gönderilen davet yanıtsız kaldı ve süresi doldu.
challenge-accepted = { $challenger }, { $opponent } davetini kabul etti: { $game } numaralı oyun başladı.
challenge-waits = { $challenger } seninle oynamak için bekliyor: { $link }
friend-choose = Kiminle oynamak istersin? Davetini bu kanala göndereceğim.
friend-placeholder = Bir arkadaşını seç
call = Buradaki oyunlardan haber almak isteyenlere çağrı: { $names }
calls-made = { $count ->
    [0] Davetin açık. Şu anda çağırabileceğim kimse yok.
   *[other] Davetin açık; { $count } oyuncuyu çağırdım.
  }
calls-meanwhile = Beklerken bilgisayarla oynayabilirsin.
calls-on = Bu kanalda biri oynamak istediğinde seni etiketleyeceğim; bunu { $hours } saatte en çok bir kez yaparım. Her seferinde sırayla en çok { $players } oyuncu çağırırım. Üst üste { $limit } çağrıyı yanıtsız bırakırsan artık çağırmam.
calls-barred = Etiketlemeyi veya davetleri kapatmışsın, bu yüzden { $command } ile ikisine de izin verene kadar seni çağıramam.
calls-off = Seni bu kanalda oyuna çağırmayacağım.
calls-off-everywhere = Seni hiçbir kanalda oyuna çağırmayacağım.
thread-name = Senet oyunu { $game }
thread-playing = { $challenger } ile { $opponent }, { $game } numaralı oyunu şurada oynuyor: { $thread }
thread-won = { $winner } kazandı, { $loser } kaybetti: { $thread }
thread-void = { $challenger } ile { $opponent } arasındaki oyun geçersiz sayıldı: { $thread }

## The board

board-to-throw = { $name } atacak
board-to-throw-again = { $name } yine atacak
board-to-move = { $name } oynayacak
board-text-to-throw = { $name }, rengin { $side }. Atış sırası sende.
board-text-to-move = { $name }, rengin { $side }. Hamle sırası sende.
board-off = { $name } 🏁{ $off }
throw-sticks-in-words = Çubuklar { $count } geldi
throw-die-in-words = Zar { $count } geldi
throw-split-in-words = Kısa çubuklar { $short }, uzun çubuklar { $long } geldi
throw-left = { $count } kaldı
throw-again = sonra yine at
throw-backward = ileri yol yok
throw-whole = hiçbir bölümü boşa gidemez
throw-made = { $name }: { $sticks }
board-by-hand = Bitişe az kaldı: kendin at.
board-choices = { $steps } oynayabilirsin.
board-match = El { $round }, hedef { $points }: { $name } { $score }, { $other } { $against }
board-game = oyun { $game }
board-deadline = süre sonu: { $when }
board-reserve = yedek süren ({ $reserve }) { $when } başlıyor
board-on-reserve = yedek süren işliyor, { $when } doluyor
board-no-reserve = süre sonu: { $when }, yedek süre kalmadı
board-clock-ends = { $when } doluyor
board-no-reminders = hatırlatma yok: buraya yazamıyorum
board-last-warning = Son uyarı: süre { $when } doluyor.
board-elsewhere = Bu oyun başka bir yerde oynanıyor: { $link }
board-comes-here = Bu oyun { $link } konumunda. Burada oynarsan bu kanala taşınır.
position-side = { $owner }: { $squares }; { $off } taş toplandı.
position-owner = { $side }, { $name }
position-no-pieces = taş yok
position-at-home = evde { $count } taş
position-house = { $square } ({ $house })
which-step = Bu, { $steps } olabilir. Hangisi?

## What a move would do

outlook-backward = geri
outlook-swap = takas
outlook-capture = kırar
outlook-drown = batar
outlook-again = yine at
outlook-safe = güvenli
outlook-then = { $count } kalır
outlook-then-drowns = sonraki hamlede taş batar
step-with-notes = { $step } ({ $notes })
told-throw-off = İlk 1 atan { $name } oldu, bu yüzden { $step } hamlesiyle başlıyor.

## What happened

told-coin = Yazı turayı kazanan { $name } başlıyor.
told-begins = { $name } başlıyor.
told-begins-with = { $name } başlıyor. İlk hamle her zaman { $step } olur.
told-play = { $name } { $throw } attı: { $play }
told-moves = { $name }: { $play }
told-moves-and-more = { $name }: { $play } +{ $count } hamle
told-play-with-waste = { $name } { $throw } attı: { $play }; kalan { $left } oynanamıyor
told-blank = { $name } 0 attı, sırası geçti
told-pass = { $name } { $throw } attı: hamle yok. { $obstacle }
told-stuck = { $name } ne atsa oynayamıyor. { $obstacle }
told-round-won = { $name } son taşını topladı.
told-backward = ileri yol yok
told-compelled = tüm atış kullanılmalı
told-swap = takas
told-capture = taş kırdı
told-again = ek atış
told-drowned = battı
told-drown = battı: { $square } karesine döndü
told-drown-home = battı: eve döndü
told-drown-taken = battı; 15 dolu, { $square } karesine döndü
more-title = Oyun { $game }: son hamleler

## The end

won = { $winner } kazandı, { $loser } kaybetti.
won-match = Maçı { $winner } kazandı, { $loser } kaybetti.
won-with-hints = Sonraki seviyeye geçmek için ipucu almadan kazan.
skill-found = { $name }: en iyi hamle { $found }/{ $choices }
skill-found-before-hint = İlk ipucundan önce { $name } en iyi hamleyi { $choices } seçimde { $found } kez buldu.
skill-key = Yalnızca fark yaratan seçimler sayılır.
skill-loser-better = { $name } kaybetti ama daha iyi seçti: en iyi hamle { $found }/{ $choices }
skill-stars = Bu oyunun yıldızları: { $stars }
stars-in-words = { $count } yıldız
stars-key = Her seviyenin üç yıldızı vardır: biri galibiyet için, biri bir oyunda en iyi hamleleri %{ $good } oranında, biri de %{ $better } oranında bulmak için.
shared-won = { $name } Senet'te bilgisayarı yendi ({ $rules }, { $level } seviyesi).
shared-won-hinted = { $name } Senet'te bilgisayarı ipucu alarak yendi ({ $rules }, { $level } seviyesi).
shared-lost = { $name } Senet'te bilgisayara karşı oynadı ve kaybetti ({ $rules }, { $level } seviyesi).
auto-throw-offer = Atışları senin yerine yapabilirim; sana yalnızca hamleni seçmek kalır.
won-by-resignation = { $loser } pes etti.
won-on-time = { $loser } süresini aştı.
won-round = { $winner }, { $round }. eli { $points } puanla kazandı
won-unplayed = { $winner } hükmen kazandı, bu yüzden oyun reytingsiz.
won-by-no-show = { $loser } ilk hamlesini yapmadı.
won-by-award = Kazananı bir düzenleyici belirledi, bu yüzden oyun reytingsiz.
won-by-removal = { $loser } bir düzenleyici tarafından turnuvadan çıkarıldı, bu yüzden oyun reytingsiz.
void = { $challenger } ile { $opponent } arasındaki oyun geçersiz: kimseye yazılmayacak.
void-by-admin = Oyunu bir yönetici geçersiz saydı.
void-on-time = Oyunculardan biri hiç hamle yapmadı.
void-against-computer = Süre doldu; bilgisayara karşı bu, yenilgi sayılmaz.
void-unreachable = Süre, burada kimse oynayamazken doldu.
void-nobody-came = İki oyuncu da gelmedi, bu yüzden ikisi de puan alamadı.
void-unplayed = Oyun, oynanmaya başlanmadan bitti.
sequel-next-game = Mola vermezsen, bir rakip boşa çıkınca sonraki oyunun başlar.
sequel-join = Bu oyuna gelmeyene, yeniden katılana kadar oyun verilmez.
sequel-next-game-or-join = { sequel-join } Gelenin sonraki oyunu ise bir rakip boşa çıkınca başlar.
sequel-no-more-games = Arena bitmek üzere, bu yüzden yeni oyun başlamayacak.
sequel-no-point = Turnuva bittiği için bu oyun turnuva puanı getirmez.
rating-change = { $name }: reyting { $rating } ({ $change })
resign-void = { $other } ile oynadığın { $game } numaralı oyunda pes ediyor musun? Oyun henüz başlamadığı için geçersiz sayılacak.
resign-match = { $other } ile oynadığın { $game } numaralı oyunda pes ediyor musun? Maçın tamamını kaybedeceksin.
resign-game = { $other } ile oynadığın { $game } numaralı oyunda pes ediyor musun? Yenilmiş sayılacaksın.
resigned = { $game } numaralı oyunda pes ettin.

## Help

help-senet = Senet, Antik Mısır'dan kalma iki kişilik bir yarış oyunudur: çubukları at ve taşlarını tahtadan ilk sen çıkar.
help-new = Yeni misin? Dersler üç dakika, bir Hızlı oyun ise { $shortest }-{ $longest } dakika sürer.
help-privacy = Gizlilik politikası
help-commands = Komutlar

## Lessons

lessons-title = Senet öğren
lessons-history = Mısırlılar 5.000 yıl önce Senet oynardı; Tutankamon da oyun tahtalarıyla birlikte gömüldü.
lessons-reconstructed = Onların kuralları günümüze ulaşmadı, bu yüzden dersler modern bir yorumu öğretiyor: { $rules }.
lessons-length = Toplam { $count } ders var; her birinde tek bir hamle yapacaksın.
lesson-heading = { $number }/{ $count } · { $title }
lesson-sides = { $you } sen · { $them } rakibin
lesson-sides-in-words = Senin rengin { $you }.
lesson-try-again = { $why } Bir daha dene.
lessons-done = Bilmen gerekenler bu kadar. Gerçek bir oyuna hazır mısın?
differs-classic = Klasik'te hamleler Hızlı'daki gibidir, ama her tarafın beş taşı vardır ve taşlar üst satırda başlar.
differs-valentino = Valentino'da taşlar oyuna evden girer, saldırıya uğrayan taş eve döner ve bir atış iki taşa bölünebilir.
differs-kendall = Kendall, Klasik'e benzer; ama her taş 26'da durmak zorundadır, hiçbir kare güvenli değildir ve taş toplamak için tam gereken sayıyı atmalısın.
lesson-counting-classic = Açık renkli çubukları say: taş o kadar kare ilerler. Hiçbiri açık renkli değilse 6 kare ilerler.
lesson-counting-quick = { lesson-counting-classic }
lesson-counting-classic-die = Zar kaç gelirse taş o kadar kare ilerler.
lesson-counting-kendall = Açık renkli çubukları say: taş o kadar kare ilerler. Hiçbiri açık renkli değilse 5 kare ilerler.
lesson-counting-valentino = Açık renkli çubukları say: taş o kadar kare ilerler. Hiçbiri açık renkli değilse sıra rakibe geçer.
lesson-counting-valentino-equal = { lesson-counting-valentino }
lesson-track = Yol
lesson-track-task = Taşlar 1'den 30'a kadar kareleri izler. Taşlarının üstündeki sayılar yalnızca onları ayırt etmeye yarar.
    Şimdi 9'daki taşı dönemeçten geçir.
lesson-track-wrong = O başka bir taş. 9'daki taşın üst satırda, sağda.
lesson-track-right = Güzel. Yol orta satırda sağdan sola gider, alt satırda yine yön değiştirir.
lesson-again = Yine atmak
lesson-again-task = 1, 4 veya 6 ile hamleni yaptıktan sonra yine atarsın.
    En gerideki taşı oyna.
lesson-again-wrong = O taş daha ileride. En gerideki taş 12'de.
lesson-again-right = Güzel, şimdi yine atacaktın. 2 veya 3 gelirse hamlenden sonra sıra rakibe geçer.
lesson-swap = Saldırı
lesson-swap-task = Rakip taşa saldırmak için taşını onun karesine getir. İki taş yer değiştirir; buna takas denir.
    Saldırı hamlesini bul.
lesson-swap-wrong = O kare boş. Taşlarından birinin iki kare ilerisinde duran bir rakip taş ara.
lesson-swap-right = Güzel. Senin taşın ilerledi, rakibinki 18'e geriledi.
lesson-pair = Çiftler
lesson-pair-task = Ardışık numaralı karelerde duran aynı renkten iki taşa çift denir. Çifte saldırılamaz.
    Tek duran taşa saldır.
lesson-pair-wrong = O kare boş. Tek duran taş 22'de.
lesson-pair-right = Güzel. Kendi taşlarını çift tutarsan onlara da saldırılamaz.
lesson-block = Bloklar
lesson-block-task = Aralıksız dizilmiş aynı renkten üç veya daha fazla taşa blok denir. Karşı taraf bloğu aşamaz.
    Kendi bloğunu kur.
lesson-block-wrong = Bu hamle 11 ve 12'deki çiftini bozar. 13'e üçüncü bir taş getir.
lesson-block-right = Güzel. Artık rakibin 5'teki taşı, senin 11, 12 ve 13'teki bloğunu aşamaz.
lesson-backward = Geri gitmek
lesson-backward-task = Hiçbir taşın ileri gidemiyorsa biri geri gitmek zorundadır.
    Geri giderek bir çift kur.
lesson-backward-wrong = Bu hamle çift kurmuyor. 16'daki taşı oyna.
lesson-backward-right = Güzel. Hiçbir taşın ileri de geri de gidemiyorsa sıra rakibe geçer.
lesson-water = Su
lesson-water-task = Su, 27 numaralı karedir. Oraya gelen taş batar ve 15'e döner.
    Suya girmeyen bir hamle yap.
lesson-water-wrong = O taş batar ve 15'e döner.
lesson-water-right = Güzel. Ama tek hamlen suya girmekse onu oynamak zorundasın. 26, 28 ve 29 güvenli karelerdir: oradaki taşa saldırılamaz.
lesson-off = Taş toplamak
lesson-off-task = 30'u geçen taş tahtadan çıkar. Buna taş toplamak denir. Bütün taşlarını ilk toplayan kazanır.
    Bir taş topla.
lesson-off-wrong = O taş tahtada kalır. 29'daki taşının 30'u geçmesi için 2 yeter.
lesson-off-right = Güzel. Atıştan artan olursa onunla başka bir taş oynanır. Üst satırda taşın varken hiçbir taşını toplayamazsın.
lesson-kendall-again = { lesson-again }
lesson-kendall-again-task = 1, 4 veya 5 ile hamleni yaptıktan sonra yine atarsın.
    En gerideki taşı oyna.
lesson-kendall-again-wrong = { lesson-again-wrong }
lesson-kendall-again-right = { lesson-again-right }
lesson-kendall-stop = 26'daki durak
lesson-kendall-stop-task = Her taş, daha ileri gitmeden önce tam 26'da durmak zorundadır.
    Bir taşı 26'ya getir.
lesson-kendall-stop-wrong = O taş 26'dan çok uzak. 23'tekini dene.
lesson-kendall-stop-right = Güzel. 27'deki suya dikkat et: oraya gelen taş batar ve 15'e döner.
lesson-enter = Oyuna giriş
lesson-enter-task = Taşların evde, yani üst satırda bekler ve 11'den 30'a kadar yarışır. 1 atınca 11'e, 2 atınca 12'ye girerler; bu böyle sürer.
    Evden bir taşı oyuna sok.
lesson-enter-wrong = O taş zaten yarışta. Evden bir taş al.
lesson-enter-right = Güzel. Yol orta satırda sağdan sola gider, alt satırda yine yön değiştirir. Taşlar yalnızca ileri gider.
lesson-stop = 15'teki durak
lesson-stop-task = Her taş, daha ileri gitmeden önce tam 15'te durmak zorundadır.
    Bir taşı 15'e getir.
lesson-stop-wrong = O taş 15'e ulaşmıyor. 12'dekini dene.
lesson-stop-right = Güzel, şimdi yine atacaktın. 15'e veya 26'ya gelmek bir ek atış kazandırır.
lesson-capture = Taş kırmak
lesson-capture-task = Rakip taşı kırmak için taşını onun karesine getir: kırılan taş eve döner. Ardışık numaralı karelerde duran aynı renkten iki taşa çift denir; çift kırılamaz.
    Tek duran taşı kır.
lesson-capture-wrong = O kare boş. Tek duran taş 24'te.
lesson-capture-right = Güzel. Rakibin taşı baştan başlayacak. 15, 26, 28, 29 ve 30'da tek duran taş bile güvendedir.
lesson-split = Kısa ve uzun çubuklar
lesson-split-task = Bir taşı atışın toplamı kadar ilerletebilirsin. Ya da bir taşı kısa çubukların gösterdiği kadar (burada 2), başka bir taşı uzunların gösterdiği kadar (burada 1) ilerletirsin.
    Kısa çubukları kullanarak taş kır.
lesson-split-wrong = O kare boş. Rakibin taşı, senin 23'teki taşının iki kare ilerisinde.
lesson-split-right = Güzel. Şimdi öbür taşın, uzun çubuklar için 1 kare ilerleyecekti. Mümkünse tüm atışı kullanmak zorundasın.
lesson-drown = { lesson-water }
lesson-drown-task = Su, 27 numaralı karedir. Oraya gelen taş batar ve eve döner.
    Suya girmeyen bir hamle yap.
lesson-drown-wrong = O taş batar ve eve döner.
lesson-drown-right = Güzel. Ama tek hamlen suya girmekse onu oynamak zorundasın.
lesson-exact = { lesson-off }
lesson-exact-task = Taşı tahtadan çıkarmaya taş toplamak denir. Bunun için tam gereken sayıyı atmalısın: 26'dan 5, 28'den 3, 29'dan 2, 30'dan 1.
    Bir taş topla.
lesson-exact-wrong = O taş tahtada kalır. Hangi taşı toplamak için tam 3 gerekiyor?
lesson-exact-right = Güzel. Bütün taşlarını ilk toplayan kazanır.

## The rules

topic-goal = Yarış
topic-throw = Atış
topic-move = Hamle
topic-attack = Saldırı
topic-water = Su
topic-off = Kazanmak
rules-goal = { $pieces } taşını kareler boyunca 30'a doğru yarıştır, sonra tahtadan çıkar. Hepsini ilk çıkaran kazanır.
rules-track = Yol, onar karelik üç satır boyunca kıvrılarak ilerler.
rules-block-example = Burada { $them } 17, 18 ve 19'da bir blok kurmuş.
rules-attack-example = Burada { $them } 18 ve 19'da bir çift kurmuş; 23'teki taşı ise tek duruyor.
rules-points = Kazanan, alt satırdaki her rakip taş için 1, diğer iki satırdaki her rakip taş için 3 puan alır.
rules-choose = Senet'in eski kuralları günümüze ulaşmadı. İşte modern yorumları ve bir oyunun ne kadar sürdüğü:
rules-classic = Klasik
rules-classic-throw = Dört çubuk at ve açık renkli yüzü üste gelenleri say. Hiçbiri öyle gelmezse atış 6 sayılır.
    1, 4 veya 6 ile hamleni yaptıktan sonra yine atarsın.
rules-classic-move = Bir taşı tam attığın sayı kadar ilerlet; kendi taşının olduğu kareye gelemezsin. Bloğu, yani aralıksız dizilmiş üç veya daha fazla rakip taşı aşamazsın.
    Hamlen varsa oynamak zorundasın. Hiçbir taş ileri gidemiyorsa biri geri gitmelidir. Hiçbiri oynanamıyorsa sıra rakibe geçer.
rules-classic-attack = Tek duran rakip taşa saldırmak için taşını onun karesine getir: iki taş yer değiştirir (takas).
    Çifte (ardışık numaralı karelerdeki aynı renkten iki taşa) ve 26, 28 veya 29'daki taşa saldıramazsın.
rules-classic-water = 27'ye gelen taş batar ve 15'e döner. Orası doluysa başlangıca en yakın boş kareye gider.
rules-classic-off = 30'u geçen taş tahtadan çıkar; buna taş toplamak denir. Üst satırda taşın varken hiçbir taşını toplayamazsın. Atıştan artanla başka bir taşı oynamak zorundasın.
rules-classic-die = Zarlı Klasik
rules-classic-die-throw = Tek zar at. 5 gelirse zarı yeniden at.
    1, 4 veya 6 ile hamleni yaptıktan sonra bir ek atış kazanırsın.
rules-classic-die-move = { rules-classic-move }
rules-classic-die-attack = { rules-classic-attack }
rules-classic-die-water = { rules-classic-water }
rules-classic-die-off = { rules-classic-off }
rules-quick = Hızlı
rules-quick-throw = { rules-classic-throw }
rules-quick-move = { rules-classic-move }
rules-quick-attack = { rules-classic-attack }
rules-quick-water = { rules-classic-water }
rules-quick-off = { rules-classic-off }
rules-valentino = Valentino
rules-valentino-throw = Üç kısa, iki uzun çubuk at. Açık renkli gelen her çubuk 1 sayılır. Hiçbiri açık renkli değilse sıra rakibe geçer.
    Ya bir taşı toplam kadar ilerlet ya da bir taşı kısa çubukların, başka bir taşı uzunların gösterdiği kadar. Mümkünse tüm atışı kullan. Değilse bir bölümünü kullan: seçebiliyorsan büyük olanı.
rules-valentino-move = Taşlar evde, yani üst satırda bekler. 1 atınca 11'e, 2 atınca 12'ye girerler; bu böyle sürer. Yalnızca ileri giderler ve kendi taşının olduğu kareye gelemezler. Hamlen varsa oynamak zorundasın.
    Her taş, daha ileri gitmeden önce tam 15'te durmalıdır. 15'e veya 26'ya gelmek bir ek atış kazandırır.
rules-valentino-attack = Tek duran rakip taşı kırmak için taşını onun karesine getir: kırılan taş eve döner.
    Bir çiftin (ardışık numaralı karelerdeki aynı renkten iki taşın) parçası olan taşı ve 15, 26, 28, 29 veya 30'daki taşı kıramazsın.
rules-valentino-water = 27'ye gelen taş batar ve eve döner.
rules-valentino-off = Bir taşı toplamak, yani tahtadan çıkarmak için onu tam gereken sayı kadar ilerletmelisin: 26'dan 5, 28'den 3, 29'dan 2, 30'dan 1. Bu sayıyı tek başına kısa çubuklar ya da tek başına uzun çubuklar da verebilir.
rules-valentino-equal = Eş Çubuklu Valentino
rules-valentino-equal-throw = Beş çubuk at ve bir taşı, açık renkli gelen çubuk sayısı kadar ilerlet. Hiçbiri açık renkli değilse sıra rakibe geçer.
rules-valentino-equal-move = { rules-valentino-move }
rules-valentino-equal-attack = { rules-valentino-attack }
rules-valentino-equal-water = { rules-valentino-water }
rules-valentino-equal-off = Bir taşı toplamak, yani tahtadan çıkarmak için tam gereken sayıyı atmalısın: 26'dan 5, 28'den 3, 29'dan 2, 30'dan 1.
rules-kendall = Kendall
rules-kendall-throw = Dört çubuk at ve açık renkli yüzü üste gelenleri say. Hiçbiri öyle gelmezse atış 5 sayılır.
    1, 4 veya 5 ile hamleni yaptıktan sonra yine atarsın.
rules-kendall-move = { rules-classic-move }
rules-kendall-attack = Tek duran rakip taşa saldırmak için taşını onun karesine getir: iki taş yer değiştirir (takas).
    Çifte (ardışık numaralı karelerdeki aynı renkten iki taşa) saldıramazsın. Hiçbir kare güvenli değildir.
rules-kendall-water = Her taş, daha ileri gitmeden önce tam 26'da durmalıdır.
    27'ye gelen taş batar ve 15'e döner. Orası doluysa 15'ten önceki en yakın boş kareye gider.
rules-kendall-off = Bir taşı toplamak, yani tahtadan çıkarmak için tam gereken sayıyı atmalısın: 26'dan 5, 28'den 3, 29'dan 2, 30'dan 1. Son üç karedeki (28, 29, 30) taşın başka hamlesi yoktur.

## Hints, and why a move is best

hint-best = { $play } oyna.
hint-chances = Her hamleden sonraki kazanma şansın:
hint-confirm = En iyi hamleyi göstereyim mi? İpucu alırsan bu oyun yıldız kazandırmaz ve oyunu kazansan da sonraki seviyeye geçemezsin.
reason-wins = Bu hamle oyunu kazandırır.
reason-drowns = Batmak kötü görünse de bu taş geride daha çok işe yarar.
reason-bears-off = Bu hamleyle bir taş toplanır.
reason-captures = Bu hamle bir rakip taşı eve gönderir.
reason-swaps-ahead = Bu hamle bir rakip taşa saldırıp onu geri gönderir.
reason-extra-throw = Bu hamle bir ek atış kazandırır.
reason-makes-block = Bu hamle, karşı tarafın aşamayacağı bir blok kurar.
reason-makes-pair = Bu hamle, saldırılamayan bir çift kurar.
reason-reaches-safety = Bu hamle taşı güvenli bir kareye getirir.
reason-avoids-water = Bu hamlede taş suya girmez.
reason-leaves-waters-reach = Bu hamle, suya girmek zorunda kalabilecek bir taşı oradan alır.
reason-keeps-block = Bu hamle bloğunu bozmaz.
reason-keeps-pair = Bu hamle çiftini bozmaz.
reason-leaves-first-row = Bu hamle bir taşı üst satırdan çıkarır.
reason-escapes = Bu hamle saldırıya açık daha az taş bırakır.
reason-keeps-safety = Bu hamle bir taşı güvenli karesinde bırakır.
reason-keeps-from-water = Bu hamle, taşın suya girmek zorunda kalabileceği bir kareden kaçınır.
reason-brings-up-last = Bu hamlede en gerideki taş oynanır.
reason-leads = Bu hamle en öndeki taşını bitişe yaklaştırır.
reason-judgement = Tek bir nedeni yok, ama taşların bu hamleyle en iyi konuma gelir.

## The daily puzzles, and the lobby

puzzle-heading = Bulmaca { $number }/{ $count } · { $date }
puzzle-task = Senin rengin { $side }. En iyi hamleyi bul: tek hakkın var.
puzzle-solved = Doğru: en iyisi { $play }.
puzzle-missed = Olmadı: en iyisi { $play }.
puzzle-practice = Alıştırma · { $date } tarihli bulmaca
puzzle-practice-task = Senin rengin { $side }. En iyi hamleyi bul; istediğin kadar deneyebilirsin.
puzzle-try-again = { $play } en iyi hamle değil. Bir daha dene.
puzzle-yours = senin hamlen
puzzle-score = { $solved }/{ $count } çözüldü
puzzle-streak = Bulmaca serisi: { $days } gün · rekor: { $best }
puzzle-next = Yeni bulmacalar { $when } geliyor.
puzzle-mend-streak = Serini korumak için dünün bulmacalarından birini çöz.
puzzle-shared = { $name } · Senet bulmacaları, { $date }
reminder = Bugünün Senet bulmacaları seni bekliyor.
reminder-streak = { $days } günlük bir serin var.
reminder-last = Bir bulmaca denemezsen bu son hatırlatmam olacak.
reminders-begin = Senet bulmacalarını sana buradan hatırlatacağım.
reminders-on = Yarından itibaren, o günün bulmacalarını denemediysen sana bu saatlerde bir direkt mesaj göndereceğim. Üst üste { $limit } mesajı dikkate almazsan artık göndermem.
reminders-off = Bulmacaları sana hatırlatmayacağım.
lobby-challenges = Rakip bekleyenler
lobby-tournaments = Katılabileceğin turnuvalar
lobby-entrants = { $count } oyuncu
lobby-games = Seyredebileceğin oyunlar
lobby-empty = Şu anda bu kanalda oynayan yok. İlk sen ol!
lobby-last-played = Buradaki son oyun { $when } bitti.
lobby-callable = { $count ->
    [0] Açık davet gönderirsen şu anda çağırabileceğim kimse yok, ama davetin burada bekler.
   *[other] Açık davet gönderirsen { $count } oyuncuyu çağıracağım.
  }
daily-heading = { $date } tarihli Senet bulmacaları
daily-task = İşte üç konum; her birinde tek hakkın var. En iyi hamleleri bulabilir misin?
daily-solvers = Dün en az bir bulmaca çözenler:
daily-solver = { $name }, { $days } günlük seri
daily-beginners = { $names }, serinin ilk gününde
daily-others = ve { $count } kişi daha
daily-stopped = Burada bir haftadır günlük bulmacaları oynayan olmadı, ben de göndermeyi bıraktım. Bir yönetici { $command } ile yeniden başlatabilir.
daily-on = Bulmacaları her gün bu kanala göndereceğim. İlk gönderim: { $time }. Durdurmak için bu komutu { $undo } ile kullan.
daily-off = Bu sunucuya günlük bulmacaları göndermeyeceğim.

## Reviews

review-whose = { $game } numaralı oyunda kimin hamlelerini analiz edeyim?
review-heading = Analiz: oyun { $game } · { $name }
review-no-choices = Hiçbir hamle seçimi fark yaratmadı.
review-hinted = İpucundan sonraki hamleler sayılmaz.
review-finest = { $name } en güzel hamlesini { $throw } atınca yaptı: { $play }.
review-luck = Atışlarda şanslı taraf { $name } oldu.
review-luck-even = Atışlar iki tarafa da üstünlük sağlamadı.
review-luck-rounds = Atışlarda şanslı taraf, { $rounds } numaralı { $count ->
    [one] elde
   *[other] ellerde
  } { $name } oldu.
review-luck-rounds-even = Atışlar, { $rounds } numaralı { $count ->
    [one] elde
   *[other] ellerde
  } iki tarafa da üstünlük sağlamadı.
review-key = Grafik, { $name } için kazanma şansını atış atış gösteriyor. Üzerindeki sayılar en büyük hataları işaretliyor.
review-chart = { $game } numaralı oyunda { $name } için kazanma şansını atış atış gösteren grafik. %{ $first } ile başlıyor, %{ $lowest } ile %{ $highest } arasında değişiyor ve %{ $last } ile bitiyor.
review-flawless = Büyük bir hata yapılmadı.
mistake-heading = Hata { $number }/{ $count }
mistake-own = Sen ({ $side }) { $throw } attın ve { $play } oynadın.
mistake-theirs = { $name } ({ $side }) { $throw } attı ve { $play } oynadı.
mistake-task = Daha iyi bir hamle bul.
mistake-solved = Doğru: { $play } daha iyi.
mistake-improved = { $play } daha iyi, ama en iyisi değil.
mistake-missed = Hayır, { $play } daha iyi değil.
mistake-best = En iyi hamle: { $play }.
mistake-cost = Oyunda yapılan { $play } hamlesi kazanma şansını { $cost } düşürdü.

## Replays and lists of games

replay-heading = Oyun { $game } · { $page }/{ $pages }
replay-chance = { $name } için kazanma şansı: %{ $chance }
replay-mistake = Bu hata kazanma şansını { $cost } düşürdü. En iyi hamle: { $play }.
replay-chances = { $name } için her hamleden sonraki kazanma şansı:
replay-played = oynanan
replay-goes-on = Oyun sürüyor.
replay-record = { $game } numaralı oyunun kaydı.
replay-no-log = { $game } numaralı oyunun kayıtlı hamlesi yok.
games-heading = Oyunlar: { $name }
games-none = Burada henüz oyun yok.
games-key = Bir oyunu görmek için numarasını { $replay } veya { $review } komutuna yaz.
games-against = { $other } karşısında
games-between = { $challenger } ile { $opponent }
progress-challenge = davet
progress-under-way = sürüyor
progress-to-play = oynama zamanı
progress-waiting = sıra rakipte
progress-void = geçersiz
progress-won = galibiyet
progress-won-by-resignation = galibiyet (rakip pes etti)
progress-won-on-time = galibiyet (süreden)
progress-lost = yenilgi
progress-resigned = yenilgi (pes ederek)
progress-lost-on-time = yenilgi (süreden)

## Leaderboards and statistics

leaderboard-rating = Reyting sıralaması
leaderboard-skill = Beceri sıralaması
leaderboard-wins = Galibiyet sıralaması
leaderboard-points = Puan sıralaması
leaderboard-puzzles = Bulmaca serisi sıralaması
leaderboard-puzzles-empty = Burada henüz bulmaca çözen yok. İlk sen ol!
leaderboard-key-puzzles = üst üste gün sayısı, en uzun seri
leaderboard-skill-empty = Burada henüz kimse yok. Bu kurallarla, bir kişiye veya bilgisayara karşı bir oyun bitir, ilk sen ol.
leaderboard-key-skill = en iyi hamleyi bulma oranı, fark yaratan seçim sayısı
leaderboard-skill-placing = Henüz sıralamada değil ({ $choices } seçimden az)
leaderboard-own-skill-placing = { $name }, sıralamaya girmek için { $choices } seçim gerekir; son oyunlarında { $made } seçim var.
latest-games = her oyuncunun son { $games } oyunu
season = sezon { $season }
leaderboard-empty = Burada henüz kimse yok. Reytingli bir oyun bitir, ilk sen ol.
leaderboard-key-rated = reyting, galibiyet-yenilgi, puan
leaderboard-key = galibiyet-yenilgi, puan
leaderboard-placing = Henüz sıralamada değil ({ $games } reytingli oyundan az)
leaderboard-row = { $name }: { $wins } galibiyet, { $losses } yenilgi, { $points } puan
leaderboard-own = { $name }, sıralamadaki yerin: { $rank }/{ $players }
leaderboard-own-placing = { $name }, { $games } reytingli oyun daha oynayınca sıralamaya gireceksin.
leaderboard-absent = Bu sıralamada yoksun.
stats-heading = İstatistikler: { $name }
stats-none = Burada henüz bitmiş oyun yok.
stats-rating = Reyting { $rating }
stats-rank = bu sezon { $rank }. sırada
stats-placing = henüz sıralamada değil
stats-record = { $kind }: { $wins } galibiyet, { $losses } yenilgi
stats-unrated = { $rules }, reytingsiz
stats-computer = { $level } karşısında
stats-hinted = { $level } karşısında, ipucuyla
stats-rungs = { $rules }: { $rungs }
stats-skill = { $games ->
    [one] Son oyunda
   *[other] Son { $games } oyunda
  } en iyi hamleyi bulma oranı: %{ $share }.
stats-improving = Bu oran önceki oyunlardakinden (%{ $before }) yüksek.
stats-worsening = Bu oran önceki oyunlardakinden (%{ $before }) düşük.
stats-steady = Bu oran önceki oyunlardakiyle aynı.
stats-winning = Seri: { $count } galibiyet · rekor: { $best }
stats-losing = Seri: { $count } yenilgi · rekor: { $best } galibiyet
stats-against-you = Sana karşı: { $wins } galibiyet, { $losses } yenilgi
stats-titles = Turnuvalar: { $titles } şampiyonluk, { $podiums } kez ilk üçte
throws-heading = Atışlar: { $rules }
throws-row = { $count }: { $times } kez geldi (normal: { $low }-{ $high })
throws-key = Hilesiz atışlarda yaklaşık her 20 değerden biri normal aralığın dışında kalır.

## Tournaments

tournament-untitled = Senet turnuvası
tournament-swiss = Herkes her turda, puanı kendisine yakın biriyle oynar.
tournament-swiss-rounds = Herkes, puanı kendisine yakın rakiplerle { $rounds } tur oynar.
tournament-knockout = Bir oyun kaybeden elenir.
tournament-arena = { $minutes } dakikada olabildiğince çok oyun kazan. İstediğin an katılabilir veya mola verebilirsin.
tournament-round-robin = Herkes herkesle bir kez oynar. Oyunlar tur tur ilerler.
tournament-league = Herkes herkesle bir kez oynar. Bütün oyunlar birlikte başlar.
tournament-nobody-yet = Henüz katılan yok.
tournament-entrants = { $count } oyuncu: { $names }
tournament-starts = Başlangıç: { $time } ({ $when }).
tournament-starts-by-itself = En az { $fewest }, en çok { $most } oyuncuyla oynanır. { $name } veya bir yönetici daha erken başlatabilir.
tournament-how-it-starts = Turnuvayı { $name } veya bir yönetici, { $fewest }-{ $most } oyuncuyla başlatır. Başlatılmazsa süresi { $when } dolar.
tournament-round = Tur { $round }/{ $rounds }
tournament-next-round = sonraki { $when } başlıyor
tournament-bell = Arena { $when } bitiyor.
tournament-will-close = Son { $minutes } dakikada yeni oyun başlamaz.
tournament-closing = Son { $minutes } dakikaya girildi, bu yüzden yeni oyun başlamayacak.
tournament-short-handed = { $count ->
    [0] Henüz kimse yok. İki kişi katılır katılmaz oyun başlar.
   *[other] Biri rakip bekliyor. Katıl ve hemen oyna.
  }
tournament-thread-round = Tur { $round }
tournament-games-left = { $count } oyun kaldı
tournament-pairing = { $name } – { $other }
tournament-game = oyun { $game }
tournament-beat = { $winner } 1-0 { $loser }
tournament-forfeited = { $winner } 1-0 { $loser } (hükmen)
tournament-no-show = { $winner } kazandı: { $loser } gelmedi
tournament-both-absent = { $name } ile { $other } oynamadı
tournament-key-swiss = puan, rakiplerin puanı
tournament-key-knockout = kazanılan tur
tournament-key-points = puan
tournament-key-cross = Her satır bir oyuncunun A, B, C ve diğerleriyle oyunlarını gösterir: 1 galibiyet, 0 yenilgi, nokta henüz oynanmamış oyun. En sonda puan yer alır.
tournament-note-bye = bay
tournament-note-left = ayrıldı
tournament-note-absent = gelmedi
tournament-note-out = elendi
tournament-note-paused = molada
tournament-row = { $name }: { $points } puan
tournament-own-place = { $points } puanla { $players } oyuncu arasında { $place }. sıradasın.
tournament-own-game = Rakibin: { $other }
tournament-own-bye = Bu turu oynamadan (bay) geçiyor ve bir puan alıyorsun.
tournament-own-waiting = Turun diğer oyunlarının bitmesini bekliyorsun.
tournament-own-done = Bütün oyunlarını oynadın.
tournament-own-absent = Yeniden katılana kadar sana oyun verilmeyecek.
tournament-own-free = Bir rakip boşa çıkar çıkmaz oyunun başlayacak.
tournament-own-out = Bu turnuvadan elendin.
tournament-own-left = Turnuvadan ayrıldın.
tournament-own-removed = Bu turnuvadan çıkarıldın.
tournament-finished = Nihai puan durumu
tournament-cancelled = Turnuva iptal edildi.
tournament-lapsed = Turnuvayı zamanında başlatan olmadı, bu yüzden süresi doldu.
tournament-too-few = Turnuva yapılmadı, çünkü en az { $fewest } oyuncunun katılması gerekiyordu.
tournament-skipped = Turnuva yapılmadı, çünkü başlaması gereken saatte çevrimdışıydım.
tournament-cut-short = Bir düzenleyici turnuvayı erken bitirdi.
tournament-out-of-pairs = { $rounds } turluk turnuva { $round }. turdan sonra bitti. Bazı oyuncular ayrılınca kalanları ikinci kez karşılaştırmadan eşleştirmek mümkün olmadı.
tournament-warning = { $title }, { $when } başlıyor.
tournament-call-back = Geçen sefer oynadıysan yine oynamak için katıl.
tournament-moved = { $title } için yeni başlangıç: { $time }. Ayrılmadığın sürece turnuvadasın.
tournament-byes = { $names }: bu turda rakip yok (bay), karşılığında bir puan var.
tournament-resting = { $name }: bu turda oyunun yok.
tournament-removal = { $name }, bir düzenleyici seni şu turnuvadan çıkardı: { $title }
tournament-call = { $name } ve { $other }, turnuva oyununuz hazır.
tournament-first-move = İlk hamlesini { $minutes } dakika içinde yapmayan hükmen yenilir.
tournament-first-move-in-time = İlk hamlesini süresi dolmadan yapmayan hükmen yenilir.
tournament-reserve = Hamle süren dolarsa yedek süren ({ $reserve }) işlemeye başlar. Ancak o da bitince kaybedersin.
tournament-say-here = Sıra sende değilse "{ $button }" seçeneğini kullan. Böylece rakibin gelmezse sen kazanırsın.
tournament-here = Burada olduğunu kaydettim. Rakibin ilk hamlesini zamanında yapmazsa sen kazanırsın.
tournament-here-move = Sıra sende. İlk hamleni zamanında yap, yoksa hükmen yenilirsin.
tournament-champion = { $name } şampiyon oldu!
tournament-champions = Birinciliği { $count } oyuncu paylaşıyor!
tournament-no-champion = Turnuva şampiyonsuz bitti.
tie-break-opponents = Puanı eşit oyunculardan, rakipleri toplamda daha çok puan almış olan öndedir.
tie-break-losses = Diğer ölçütlerde eşit olan oyunculardan, yenilgisi daha az olan öndedir.
tie-break-games = Eşitliği, puanı eşit oyuncuların aralarındaki oyunlar bozdu.
tournament-next = Sonraki turnuvanın başlangıcı: { $time }.
tournament-series-stopped = Bu üst üste ikinci kez oldu, bu yüzden turnuva tekrarlanmayacak.
tournament-series-ends = Turnuva tekrarlanmayacak.
tournament-created = Turnuvan katılıma açık. Oynamak istiyorsan sen de katıl; herkes katılınca turnuvayı başlat.
tournament-scheduled = Turnuvan katılıma açık ve şu tarihte kendiliğinden başlayacak: { $time }. Oynamak istiyorsan sen de katıl.
tournament-joined = Katıldın. Her oyunun için seni etiketleyeceğim.
tournament-joined-for = Katıldın. Başlangıç: { $time }. Her oyunun için seni etiketleyeceğim.
tournament-joined-again = Katıldın; sonraki turdan itibaren oynayacaksın.
tournament-joined-arena = Katıldın. Bir rakip boşa çıkar çıkmaz oyunun başlayacak.
tournament-pings-anyway = Etiketlemeyi kapatmışsın, ama bu turnuva için gerektiğinde seni yine de etiketleyeceğim.
tournament-paused = Mola verdin. Süren bir oyunun varsa onu bitir. Yeniden katılana kadar sana oyun verilmeyecek.
tournament-started = Turnuva başladı; bundan sonra kendiliğinden ilerleyecek.
tournament-edited = Turnuva değiştirildi; katılmış olan herkes turnuvada kalıyor.
tournament-series-follows = Serinin sonraki turnuvaları da onunla birlikte kaydırılır.
tournament-confirm-leaving = Turnuvadan ayrılıyor musun? Turnuvada süren oyunların varsa hükmen kaybedersin. Ayrılınca yeniden katılamazsın. Önceki sonuçların geçerli kalır.
tournament-confirm-striking = Ligden ayrılıyor musun? Ligde süren oyunların varsa hükmen kaybedersin. Ayrılınca yeniden katılamazsın. Oyunlarının yarısından azını oynadığın için bütün sonuçların puan durumundan silinir.
tournament-confirm-cancelling = Turnuvayı iptal ediyor musun? Şampiyon çıkmayacak. İki oyuncunun da hamle yaptığı oyunlar sürecek, diğerleri geçersiz sayılacak.
tournament-confirm-finishing = Turnuvayı şimdi bitiriyor musun? İlk üçü şu anki puan durumu belirleyecek; bitmemiş oyunlar hesaba katılmayacak. Bunlardan iki oyuncunun da hamle yaptığı oyunlar sürecek, diğerleri geçersiz sayılacak.
tournament-removed = { $name } bu turnuvadan çıkarıldı, ama başka turnuvalarda oynayabilir.
tournament-awarded = { $game } numaralı oyunu { $name } kazandı. Oyun turnuvada sayılır, ama reytingsizdir.
tournaments-heading = Turnuvalar
tournaments-none = Henüz turnuva yok. { $command } ile bir tane oluştur.
stage-open = katılıma açık
stage-playing = sürüyor
stage-finished = bitti
stage-won = şampiyon: { $name }
stage-shared = birinciliği { $count } kişi paylaştı
stage-cancelled = iptal edildi
stage-not-held = yapılmadı

## Settings, and being forgotten

settings-heading = Ayarların
settings-saved = Ayarların kaydedildi
settings-auto-throw-on = Atışları senin yerine ben yapıyorum.
settings-auto-throw-off = Atışları kendin yapıyorsun.
auto-throw-switched-on = Artık bütün oyunlarında atışları senin yerine ben yapacağım.
auto-throw-switched-off = Artık bütün oyunlarında atışları kendin yapacaksın.
settings-style-tiles = Tahtalar çizimlerle gösteriliyor.
settings-style-unicode = Tahtalar sade emojilerle gösteriliyor.
settings-style-text = Tahtalar, ekran okuyucular için metinle anlatılıyor.
settings-pings-on = Davetlerde, sıran gelince ve sonuçlarda etiketleniyorsun.
settings-pings-off = Yalnızca katıldığın turnuvalarda etiketleniyorsun.
settings-challenges-on = Başkaları seni doğrudan oyuna davet edebilir.
settings-challenges-off = Kimse seni doğrudan oyuna davet edemez.
settings-call-backs-off = Tekrarlanan bir turnuvada ancak ona katıldıktan sonra etiketleniyorsun.
settings-language-chosen = Seninle Türkçe konuşuyorum.
settings-language-automatic = Biliyorsam, seninle Discord'da seçtiğin dilde konuşuyorum.
settings-language-system = Biliyorsam, seninle bilgisayarının dilinde konuşuyorum.
settings-calls-on = Seni bu kanalda oyuna çağırıyorum.
settings-calls-elsewhere = Seni başka { $count } kanalda oyuna çağırıyorum.
settings-reminders-on = Bulmacaları sana her gün hatırlatıyorum.
settings-reminders-off = Bulmacaları sana hatırlatmıyorum.
forget-confirm = Bu işlemle oyunlarında pes eder, davetlerden ve turnuvalardan çekilirsin; kullanıcı kimliğin, adın, ayarların, reytinglerin ve istatistiklerin bütün sunucularda silinir. Rakiplerinin sonuçları ve gönderilmiş mesajlar kalır. Bir yönetici seni yasakladıysa veya gizlediyse ya da birini yeniden davet etmek için beklemen gerekiyorsa bu kayıt, adın olmadan bir süre daha saklanır. Silme işlemi geri alınamaz.
forgotten = Tamam: artık kim olduğunu bilmiyorum. İstediğin zaman sıfırdan başlayabilirsin.
language-choose = Seninle hangi dilde konuşayım?
cancelled = Hiçbir şey değişmedi.

## Admins

admin-defaults = Davette başka türlü belirtilmedikçe burada { $rules } oynanır. Süre: { $time }.
admin-defaults-either = Davette başka türlü belirtilmedikçe burada, rakibin seçimine göre { $usual } veya { $quick } oynanır. Süre: { $time }.
admin-language = Buradaki herkese açık mesajların dili: { $language }.
admin-language-automatic = Bir oyunun mesajları oyuncuların ortak dilinde, ortak dil yoksa sunucunun dilinde yazılır.
admin-zone = Burada yazılan saatler { $zone } saat dilimine göre okunur.
admin-no-zone = Bu sunucunun henüz saat dilimi yok.
admin-unset = Bir varsayılanı kaldırmak için onun seçeneğinde "{ $automatic }" seç. Saat dilimi için { $none } yaz.
admin-voided = { $game } numaralı oyun geçersiz sayıldı. Kimseye yazılmayacak.
admin-confirm-void = { $game } numaralı oyunu { $winner } kazanmış, { $loser } kaybetmişti. Bu oyun geçersiz sayılsın mı? Galibiyet, puanlar ve varsa reyting değişimi silinir. Bu işlem geri alınamaz.
admin-void-replayed = İki oyuncu turnuvada yeniden karşılaşır.
admin-void-forfeited = İki oyuncudan biri artık turnuvada değil, bu yüzden turnuvada hükmen yenilir.
admin-void-struck = Oyun artık turnuvada sayılmaz.
admin-void-stands = Oynandığı tur bittiği için sonuç turnuvada geçerli kalır.
admin-banned = { $name } bu sunucudaki davetlerden ve turnuvalardan yasaklandı. { $undo } ile geri alabilirsin.
admin-unbanned = { $name } bu sunucudaki davetlere ve turnuvalara katılabilir.
admin-hidden = { $name } bu sunucunun sıralamalarında gizlendi, ama oynamayı sürdürebilir. { $undo } ile geri alabilirsin.
admin-shown = { $name } bu sunucunun sıralamalarında görünüyor.
admin-confirm-season = Sezon { $season } başlatılsın mı? Bütün reytingler baştan başlar, süren oyunlar yeni sezona yazılır. Eski sıralamalar { $command } ile görülebilir. Bu işlem geri alınamaz.
admin-season-started = Sezon { $season } başladı.
season-over = Sezon { $ended } bitti, sezon { $season } başladı.
season-podium-row = { $name }: reyting { $rating }, { $wins } galibiyet, { $losses } yenilgi
season-no-medals = Madalya için { $games } reytingli oyun gerektiğinden kimse madalya alamadı.

## Refusals

apology = Üzgünüm, benden kaynaklanan bir sorun çıktı. Oyunların güvende; lütfen birazdan yeniden dene.
trouble-busy = Şu anda çok yoğunum, bu yüzden hiçbir şey oynanmadı. Lütfen birazdan yeniden dene.
trouble-not-shown = Discord yanıtımı göstermedi. Oyununun durumunu { $command } ile görebilirsin.
trouble-stopping = İşimi bitiremeden yeniden başlamam gerekti. Lütfen bir dakika sonra yeniden dene.
refused-self = Kendini davet edemezsin. Başka birini seç veya { $command } komutunu dene.
refused-bot = Diğer botlar Senet oynamaz. Benimle oynamak için { $command } komutunu kullan.
refused-rated-computer = Benimle oynanan oyunlar reytingsizdir. { $rated } seçeneğini kaldır.
refused-private-thread = Gizli bir oyunun alt başlığı olamaz. { $private } veya { $thread } seçeneğini kaldır.
refused-unseen-here = Bu sohbeti senden başka kimse göremediği için kimse kabul edemez. Rakibini bir sunucuda veya aranızdaki direkt mesajlarda davet et ya da { $command } ile bana karşı oyna.
refused-forced-private = Burada yanıtlarımı yalnızca sen görebildiğin için kimse kabul edemez. Rakibini aranızdaki direkt mesajlarda veya eklendiğim bir sunucuda davet et. { $command } burada da çalışır.
refused-unseen-by = { $name } bu kanalı göremiyor. Onu ortak bir kanalınızda veya aranızdaki direkt mesajlarda davet et.
refused-closed = { $name } davet almıyor. Yine de seni davet edebilir veya açık bir daveti kabul edebilir.
refused-already-challenged = { $name } adlı oyuncuyu zaten davet ettin. Yanıtını bekle veya { $command } ile daveti geri çek.
refused-paused = { $name } son davetini kabul etmedi. Yeni davet için bekleme süren { $when } doluyor.
refused-too-many-challenges = Yanıt bekleyen { $limit } davetin var; sınır bu kadar. Önce birini geri çek; { $command } hepsini listeler.
refused-too-many-games = { $name } bitmemiş { $limit } oyunla sınıra ulaştı. Önce bunlardan biri bitmeli.
refused-already-playing = İkiniz bu kanalda zaten { $game } numaralı oyunu oynuyorsunuz. { $command } ile görebilirsin.
refused-own-challenge = Bu senin kendi davetin; onu başka biri kabul etmeli. Geri çekmek istiyorsan daveti reddet.
refused-not-your-challenge = Bu davet başkası için. { $command } ile kendi davetini gönder.
refused-nothing-to-decline = Bu davet herkese açık, reddetmene gerek yok.
refused-not-open = O davet artık açık değil.
refused-rematch-elsewhere = O oyun başka bir yerde oynandı. Rövanşı orada iste.
refused-accept-first = Oyun, sen daveti kabul edince başlar.
refused-no-calls-here = Oyuncuları yalnızca bir sunucunun kanallarında ve herkese açık alt başlıklarında çağırırım.
refused-game-shared = Bu oyunu zaten paylaştın.
refused-cannot-write = Discord sana direkt mesaj göndermeme izin vermediği için hatırlatma yapamıyorum. Eklendiğim bir sunucudan gelen direkt mesajlara izin ver, sonra yeniden dene.
refused-no-game-waits = Şu anda seni bekleyen bir oyun yok.
refused-opponent-gone = O oyuncu Senet'ten ayrıldı. { $command } ile başka bir rakip bul.
refused-banned = { $name }, bir yönetici tarafından bu sunucudaki davetlerden ve turnuvalardan yasaklandı.
refused-no-game = Burada süren bir oyunun yok. { $challenge } veya { $computer } ile bir oyun başlat.
refused-game-elsewhere = Bu kanalda süren bir oyunun yok. Bir oyunu buraya getirmek için numarasını { $command } komutuna yaz:
refused-which-game = Hangi oyun? Numarasını { $option } seçeneğine yaz:
refused-no-such-game = Burada { $game } numaralı bir oyun yok. Başkalarının oyunları yalnızca oynandıkları kanalda görülebilir.
refused-no-finished-game = Henüz bitmiş bir oyunun yok.
refused-unreadable = Üzgünüm, { $game } numaralı oyunu okuyamadığım için bir kenara ayırdım. Sana engel olmaz; yeni bir oyun başlatabilirsin.
refused-not-your-game = Bu oyun başka iki oyuncu arasında. { $command } ile kendi oyununu başlat.
refused-other-conversation = { $game } numaralı oyun başka bir sohbette. Onu orada oyna. Buradan pes etmek için { $command } komutunu kullan.
refused-changed = Oyun bu arada ilerlediği için hiçbir şey yapılmadı. Son durumu { $command } ile görebilirsin.
refused-not-accepted = { $game } numaralı oyun henüz kabul edilmemiş bir davet.
refused-not-finished = { $game } numaralı oyun henüz bitmedi.
refused-never-played = { $game } numaralı oyun hiç kabul edilmemiş bir davetti.
refused-over = { $game } numaralı oyun bitti. { $command } ile yenisini başlat.
refused-already-void = { $game } numaralı oyun zaten geçersiz.
refused-not-your-turn = Sıra sende değil: { $other } oynayacak.
refused-throw-first = Önce { $command } ile atış yapmalısın.
refused-already-thrown = Atışını zaten yaptın.
refused-unreadable-step = Bunu hamle olarak okuyamadım. 1 ile 30 arasında bir kare ya da 12-15 gibi iki kare yaz.
refused-no-such-step = Buna uyan geçerli bir hamle yok.
refused-ambiguous = Bu, birden fazla hamleye uyuyor.
refused-hint = İpucu yalnızca bilgisayara karşı oyunlarda verilir. Bu oyun bitince en iyi hamleleri { $command } ile görebilirsin.
refused-too-long = Bu oyun analiz için fazla uzun: sınır { $limit } hamle. Yine de tamamını { $command } ile seyredebilirsin.
refused-still-busy = Hâlâ önceki isteklerinle uğraşıyorum. Yanıtlarını bekle, sonra yeniden dene.
refused-busy = Şu anda çok yoğunum. Lütfen birazdan yeniden dene.
refused-puzzle-tried = O bulmacadaki tek hakkını kullandın. Sırada ne olduğunu { $command } ile görebilirsin.
refused-puzzle-expired = O günün bulmacaları kapandı. Bugünküleri { $command } ile görebilirsin.
refused-already-shared = O günün sonucunu zaten burada ya da çok fazla kanalda paylaştın.
refused-streaks-filtered = Bulmaca serisi sezona veya kurallara bağlı değildir. { $period }, { $rules } ve { $season } seçeneklerini kaldır.
refused-skill-period = Beceri, her oyuncunun son oyunlarına göre ölçülür. { $period } ve { $season } seçeneklerini kaldır.
refused-server-only = Bu yalnızca sunucularda çalışır, direkt mesajlarda çalışmaz.
refused-rating-per-season = Reyting, sezonun tamamını ve bütün kuralları kapsar. Tek bir ay veya tek bir kural seti için { $wins } veya { $points } seç.
refused-month-with-season = Bir sıralama ya bir ayı ya da bir sezonu kapsar. { $period } veya { $season } seçeneğini kaldır.
refused-no-such-season = Bu sunucu { $season }. sezonda; 1 ile { $season } arasında bir sezon seç.
refused-needs-manage-server = Bunun için Sunucuyu Yönet izni gerekir.
refused-season-changed = Bu soru sorulduktan sonra sezon değiştiği için hiçbir şey yapılmadı.
refused-daily-cannot-post = Bu kanala yazamıyorum. Başka bir kanal kullan ya da bana bu kanalı görme ve buraya mesaj gönderme izni ver.
refused-time-unreadable = Bu zamanı okuyamadım. { $soon }, { $weekday } veya { $date } gibi yaz.
refused-time-ambiguous = Bu tarih iki türlü okunabilir. { $date } gibi, yılı başa yaz.
refused-time-two-ways = Bu, { $one } veya { $other } olabilir. Hangisini kastediyorsan onu yaz.
refused-time-range = { $weekday } gibi, yalnızca başlangıç zamanını yaz.
refused-time-no-such-date = Böyle bir tarih yok.
refused-time-skipped = O gece saatler ileri alındığı için böyle bir saat yok.
refused-time-abbreviation = Bu kısaltmanın o tarihte hangi saat dilimini gösterdiğini anlayamıyorum. Kısaltmayı kaldır ve { $option } gibi bir seçenek kullan.
refused-time-no-hour = { $weekday } gibi, saati de yaz.
refused-time-no-zone = Saat dilimini bilmiyorum. { $option } seçeneğine yaz ya da bir yöneticiden { $command } ile ayarlamasını iste.
refused-time-unknown-zone = Bu saat dilimini tanımıyorum. Önerilerden birini seç, örneğin { $example }.
refused-time-past = Bu zaman geçmişte kaldı.
refused-time-far = Bu tarihe { $days } günden fazla var.
refused-tournament-needs-server = Turnuvalar, eklendiğim bir Discord sunucusunda oynanır.
refused-tournament-cannot-post = Bu kanala yazamadığım için turları duyuramam. Başka bir kanal kullan ya da bir yöneticiden bana bu kanalı görme ve buraya mesaj gönderme izni vermesini iste.
refused-tournament-not-in-thread = Bu özel alt başlığa yazamadığım için turları duyuramam. Beni eklemek için burada etiketle, sonra yeniden dene.
refused-tournament-one-here = Bu kanalda zaten bir turnuva var; { $command } ile görebilirsin. Başka bir kanalda ayrı bir turnuva oluşturulabilir.
refused-tournament-name = Turnuva adı en çok { $limit } karakter olabilir.
refused-tournament-rounds = Tur sayısı yalnızca İsviçre sisteminde seçilebilir. { $option } seçeneğini kaldır.
refused-tournament-minutes = Yalnızca arenanın kaç dakika süreceği belirlenebilir. { $option } seçeneğini kaldır.
refused-tournament-slow-arena = Oyunların zamanında bitmesi için arenada dakikayla ölçülen bir süre seçmelisin.
refused-tournament-repeat = Tekrarlanan bir turnuvanın ilk başlangıç zamanı belli olmalı. { $option } seçeneğini de doldur.
refused-tournament-waiting = Bu sunucuda saatini bekleyen { $limit } turnuva var; sınır bu kadar.
refused-tournament-own-waiting = Saatini bekleyen { $limit } turnuvan var; yönetici olmayanlar için sınır bu kadar.
refused-tournament-no-edit = Neyin değişeceğini belirt: { $starts } veya { $name } seçeneğini ya da ikisini birden doldur.
refused-tournament-which = Bu, birden fazla turnuvaya uyuyor. { $option } seçeneğiyle birini belirt.
refused-tournament-none = Burada turnuva bulamadım. { $command } ile bir tane oluştur.
refused-tournament-no-game-left = Turnuvanın son oyunları başladı, bu yüzden sana oyun kalmadı.
refused-tournament-not-started = Bu turnuva başlamadığı için puan durumu yok. Bunun yerine turnuvayı iptal edebilirsin.
refused-tournament-no-entrant = O oyuncu bu turnuvada değil.
refused-tournament-not-awaited = Bu sunucuda o oyunun sonucunu bekleyen bir turnuva yok.
refused-tournament-not-in-game = Kazanan, o oyunun iki oyuncusundan biri olmalı.
refused-tournament-own-game = Bu, kendi oyununun sonucunu belirlemek olur. Bunu bir yöneticiden iste.
refused-tournament-full = Bu turnuva dolu: sınır { $limit } oyuncu.
refused-tournament-entered = Bu turnuvaya zaten katıldın.
refused-tournament-not-entered = Bu turnuvada değilsin.
refused-tournament-left = Bu turnuvadan ayrıldın; yeniden katılamazsın.
refused-tournament-out = Artık bu turnuvada değilsin; yeniden katılamazsın.
refused-tournament-not-organiser = Bunu yalnızca turnuvayı oluşturan kişi veya bir yönetici yapabilir.
refused-tournament-too-few = Turnuva için en az { $fewest } oyuncu gerekir. Başkalarının da katılmasını bekle.
refused-tournament-started = Bu turnuva zaten başladı. Durumunu { $command } ile görebilirsin.
refused-tournament-over = Bu turnuva bitti. { $command } ile yenisini oluştur.
refused-outdated-button = Üzgünüm, o düğme artık çalışmıyor. Yapabildiğim her şeye { $command } ile ulaşabilirsin.
refused-unknown-command = Bu komutu tanımıyorum. { $command } komutları listeler.
refused-bad-option = { $option } eksik ya da değeri geçerli değil.

## Why a move is not allowed

illegal-none-at-home = Evde taşın yok.
illegal-no-piece = { $square } karesinde oynayabileceğin bir taşın yok.
illegal-split-count = Bir taş tam { $short }, { $long } ya da ikisinin toplamı olan { $total } kare gitmeli.
illegal-count = Tam { $count } kare oynamalısın.
illegal-forward-first = Bir taş ancak senin hiçbir taşın ileri gidemiyorsa geri gider.
illegal-never-backward = Bu kurallarda taşlar hiç geri gitmez.
illegal-already-moved = O taş bu atışta zaten oynandı.
illegal-whole-throw = Tüm atışı kullanmak zorundasın; o hamleden sonra bunu yapamazsın.
illegal-larger-count = Atışın yalnızca bir bölümü oynanabiliyor, bu yüzden büyük olanı oynamalısın.

## What is in a piece's way

bar-must-stop = Taş tam { $square } karesinde durmalı.
bar-exact-count = { $square } karesinden taş toplamak için tam { $count } gerekir.
bar-first-row = Üst satırda kendi taşı olan taraf hiçbir taşını toplayamaz.
bar-below-start = Hiçbir taş 1'den daha geriye gidemez.
bar-own-piece = { $square } karesinde aynı renkten bir taş var.
bar-safe-square = { $square } karesindeki taş güvenli bir karede.
bar-pair = { $first }-{ $last } karelerindeki çifte saldırılamaz.
bar-block = { $first }-{ $last } karelerindeki blok yolu kapatıyor.

## Descriptions of commands and options

about-senet = Antik Mısır'ın yarış oyunu Senet'i oyna
about-senet-admin = Bu sunucuda Senet'i yönet
menu-challenge = Senet oynamaya davet et
about-help = Yeni misin? Buradan başla
about-learn = Senet'i üç dakikada, oynayarak öğren
about-puzzle = Bugünün üç bulmacasını çöz
about-lobby = Oynayacak veya seyredecek oyun bul
about-challenge = Arkadaşına veya herkese davet gönder
about-computer = Bilgisayara karşı oyna
about-throw = Çubukları veya zarı at
about-move = Bir taş oyna
about-board = Tahtanı bu kanalda yeniden göster
about-resign = Pes et veya davetini geri çek
about-hint = Bilgisayara karşı oynarken ipucu al
about-review = Bitmiş bir oyunda daha iyi hamleleri bul, kimin şanslı olduğunu gör
about-replay = Bir oyunu hamle hamle seyret
about-leaderboard = Sunucunun en iyi oyuncularını gör
about-stats = Oyuncunun reytingini ve sonuçlarını gör
about-games = Oyuncunun oyunlarını listele
about-settings = Ayarlarını gör veya değiştir
about-forget-me = Hakkında saklanan her şeyi sil
about-rules = Kuralları oku
about-defaults = Sunucunun varsayılan kurallarını, süresini, dilini ve saat dilimini gör veya ayarla
about-daily = Günün bulmacalarını her gün bu kanala gönder
about-void = Bir oyunu, bitmiş olsa bile geçersiz say
about-hide = Bir oyuncuyu sıralamalarda gizle veya yeniden göster
about-season = Yeni bir reyting sezonu başlat
about-ban = Bir oyuncuyu buradaki davet ve turnuvalardan yasakla veya yasağını kaldır
about-tournament = Turnuva düzenle
about-tournament-create = Oyuncuların katılacağı bir turnuva oluştur
about-tournament-edit = Başlamamış bir turnuvanın zamanını veya adını değiştir
about-tournament-start = Turnuvayı şimdi başlat
about-tournament-standings = Puan durumunu ve kendi oyununu gör
about-tournament-leave = Turnuvadan ayrıl
about-tournament-cancel = Turnuvayı şampiyon çıkmadan iptal et
about-tournament-list = Bu sunucunun turnuvalarını listele
about-tournament-finish = Turnuvayı şimdi bitir ve ilk üçü belirle
about-tournament-remove = Bir oyuncuyu yasaklamadan turnuvadan çıkar
about-tournament-award = Bir oyunun kazananını belirle
option-opponent = Rakibini seç. Seçmezsen isteyen herkes kabul edebilir
option-rules = Kuralları seç
option-points = Bu puana kadar, birkaç el süren bir maç oyna
option-clock = Oyuncuların süresini seç
option-rated = Oyun reytingleri değiştirmesin istiyorsan False seç
option-thread = Yeni bir alt başlıkta oyna
option-private = Yalnızca senin göreceğin bir oyun oyna
option-level = Bilgisayarın seviyesini seç. Seçmezsen sıradaki seviyenle oynarsın
option-game = Birden fazla oyunun varsa birini seç
option-game-required = Oyunu seç
option-game-latest = Oyunu seç. Seçmezsen son oyunun açılır
option-piece = Taşın karesini (12 gibi) veya hamleyi (12-15 gibi) yaz
option-by = Sıralama ölçütünü seç
option-period = Bu sezonu veya yalnızca bu ayı say
option-rules-counted = Yalnızca bu kurallardaki oyunları say
option-season = Önceki bir sezonun numarasını yaz
option-whose = Bir oyuncu seç. Seçmezsen kendini görürsün
option-player = Oyuncuyu seç
option-auto-throw = Atışları senin yerine ben yapayım
option-style = Sıra sendeyken tahtanın görünümünü seç
option-pings = Davetlerde, sıran gelince ve sonuçlarda etiketlen
option-challenges = Başkaları seni doğrudan davet edebilsin
option-language = Yalnızca senin gördüğün mesajların dilini seç
option-server-language = Herkesin gördüğü mesajların dilini seç
option-hidden = Oyuncuyu yeniden göstermek için False seç
option-banned = Yasağı kaldırmak için False seç
option-format = Eşleştirme yöntemini seç. Varsayılan: İsviçre sistemi
option-tournament-rules = Kuralları seç. Varsayılan: sunucunun kuralları, yoksa Hızlı
option-tournament-clock = Her oyunun süresini seç. Varsayılan: 5'er dakika
option-rounds = İsviçre sistemindeki tur sayısını belirle
option-name = Turnuvaya bir ad ver
option-starts = Başlangıcı İngilizce yaz, örneğin Friday 19:30 veya in 2 hours
option-zone = Saat dilimini yaz, örneğin Europe/Istanbul
option-repeat = Her gün veya her hafta tekrarla
option-minutes = Arenanın kaç dakika süreceğini belirle. Varsayılan: 40
option-tournament = Turnuvayı seç
option-winner = Kazananı seç
option-at = Saati yaz, örneğin 09:00. Yazmazsan şu anki saat kullanılır
option-off = Gönderimi durdurmak için True seç
choice-swiss = İsviçre sistemi
choice-knockout = Eleme
choice-arena = Arena
choice-round-robin = Lig usulü
choice-daily = her gün
choice-weekly = her hafta
choice-rating = reyting
choice-skill = beceri
choice-wins = galibiyet
choice-points = puan
choice-puzzles = bulmaca serisi
choice-season = bu sezon
choice-automatic = otomatik
choice-month = bu ay

## The terminal

terminal-welcome = Senet: taşlarını 1'den 30'a kadar yarıştır ve tahtadan çıkar.
    Dersler için { $learn }, yardım için { $help }, çıkmak için { $quit } yaz. [Köşeli parantez] içindeki sözcükleri de yazabilirsin.
terminal-resuming = { $game } numaralı oyun kaldığı yerden sürüyor. Pes etmek için { $resign } yaz.
terminal-goodbye = Her şey { $file } dosyasına kaydedildi. Aynı komut, bitmemiş oyunu kaldığı yerden sürdürür.
terminal-saved = { $file } olarak kaydedildi
terminal-not-saved = { $file } kaydedilemedi: { $error }
terminal-throw = Atmak için Enter
terminal-move = Hamlen (bir harf veya 12-15 gibi kareler)
terminal-continue = Devam için Enter
terminal-next = Sırada ne var
