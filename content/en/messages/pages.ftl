# The pages that are written without the app. Each message is one line without variables.
all-features = Open the whole app
needs-script = To play here, allow JavaScript.
read-lesson = The whole lesson as text
download = Download nimtower-site.zip
packing = Packing the files …
packing-failed = This file could not be fetched:
licences = Licences
run-by = Run by
