bad-option = “{ $value }” is not a valid value for the option “{ $option }”. { $accepts }
accepts-number = It takes a whole number from { NUMBER($least) } to { NUMBER($most) }.
accepts-one-of = It takes one of these: { $names }.
accepts-list-of = It takes a list of these: { $names }.
accepts-address = It takes an address that starts with https:// or http://.
too-many-options = There are more than { NUMBER($most) } options here. The rest have been ignored.
unsupported = This widget has no such method.

not-saved = Your progress can’t be saved: the browser’s storage is full or blocked. You can carry on until you close this page.
close-notice = Close this message
other-tab = Another tab had a different game here. The one you played last is the one that is saved.
made-room = The browser’s storage was full. Your oldest logs and finished games were deleted to make room. Personal bests, lessons and assignments are all kept.
save-deleted = The progress saved here has been deleted in another tab, so you start afresh.
save-damaged = Some saved progress is damaged. It has been left as it is, and you start afresh.
save-newer = Some progress was saved by a newer version of Nimtower. It has been left as it is, and you start afresh.

share = Share
share-work = Include my progress
link = Link
iframe = Iframe, for most websites and learning platforms
element = Element, for pages that allow scripts
present = Present
leave-presentation = Leave
presenter-keys = → or Page Down: next step · ← or Page Up: back · Esc: leave
send = Send the link
embed = Embed
qr-code = QR code of the link
too-long-for-qr = This link is too long for a QR code.
