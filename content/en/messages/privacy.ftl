title = Privacy and your data
sent-heading = Nothing is sent
sent = Nimtower runs in your browser. It has no accounts, cookies, advertising or tracking, and it loads nothing from other sites. As with any website, whoever hosts it can see that your device fetched its files.
stored-heading = What your browser stores
stored = Your games and personal bests, your answers in lessons, quizzes and assignments, the calculator’s history, your settings, and the name that you type for a result file. On the teacher’s page, it also keeps your draft assignment and the results you have collected. All this stays in this browser until you delete it. The browser also keeps the app’s own files, so that it works offline.
class-heading = In class
class = A result file holds your name, moves, answers and times, and you decide who gets it. The teacher’s page uploads no such file. It keeps the results, with their names, in the teacher’s browser until they are deleted there. A SCORM package reports to the learning platform that runs it, and a page that embeds Nimtower can see what you do in that widget.

yours = Your saved progress
count = { $count ->
    [0] Nothing is saved in this browser.
    [one] This browser holds 1 saved item.
   *[other] This browser holds { $count } saved items.
}
how = A backup takes your progress to another device. Importing one adds to what is there.
export = Export a backup
import = Import a backup
delete = Delete everything
delete-warning = This deletes all your games, bests and answers in this browser, for good.
delete-confirm = Yes, delete
deleted = Everything has been deleted.
imported = { $count ->
    [0] The backup has been read. There was nothing to add.
    [one] 1 item has been imported.
   *[other] { $count } items have been imported.
}
conflicts = { $count ->
    [one] 1 item differs from the one saved here, which has been kept.
   *[other] { $count } items differ from those saved here, which have been kept.
}
replace = Use the backup’s instead
items = Saved items
show-more = Show more
delete-item = Delete { $name }
restore-item = Bring back { $name }
item-deleted = Deleted
no-room-to-restore = The item can’t be brought back, because the browser’s storage is full.
size = { NUMBER($kilobytes) } kB
preferences = Language and theme
sort-finished = Finished
sort-history = History
sort-draft = Draft
sort-unfinished = In progress
sort-setting = Setting
sort-achievement = Personal best
sort-schoolwork = Schoolwork
left-out = { $count ->
    [one] The browser’s storage is full or blocked, so 1 item has been left out. Keep the backup.
   *[other] The browser’s storage is full or blocked, so { $count } items have been left out. Keep the backup.
}
and-more = and { NUMBER($count) } more
not-a-backup = This is not a Nimtower backup.
file-too-large = The file is larger than { NUMBER($megabytes) } MB.
file-is-archive = This is a zip archive. Unpack it, and choose what is inside.
file-damaged = The file is damaged or incomplete.
file-newer = The file comes from a newer version of Nimtower.
