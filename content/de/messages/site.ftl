page-title = { $page } – Nimtower
menu = Menü
theme = { $theme ->
    [dark] Farben: dunkel. Zu hell wechseln
    [light] Farben: hell. Dem Gerät folgen
   *[auto] Farben: wie das Gerät. Zu dunkel wechseln
}

hanoi = Hanoi
daily = Tagesrätsel
nimbers = Nimbers
tables = Tabellen
games = Nim-Spiele
calculator = Rechner
programming = Programmieren
lessons = Lektionen
guide = Wissen
teach = Für Lehrkräfte
privacy = Datenschutz und deine Daten
promise = Kostenlos und quelloffen. Kein Konto, kein Tracking.

loading = Wird geladen …
load-failed = Dieser Teil ließ sich nicht laden. Prüfe deine Verbindung und lade die Seite neu.
resume = Mach weiter, wo du aufgehört hast
decline-resume = Jetzt nicht
no-such-page = Eine Seite „{ $page }“ gibt es nicht. Hier ist stattdessen der Turm.

rules-heading = Die Regeln
rules = Bring den ganzen Turm auf den Stab mit der Fahne. Bewege immer nur eine Scheibe, und zwar die oberste eines Stabes, und lege nie eine Scheibe auf eine kleinere.
controls-heading = So ziehst du
controls = Ziehe eine Scheibe hinüber, oder tippe erst den einen Stab an und dann den anderen. Auf der Tastatur drückst du A, B, C oder 1, 2, 3, oder du wählst einen Stab mit den Pfeiltasten und drückst die Leertaste. Escape legt die Scheibe zurück.
