run-by = Run by { $name }
imprint = Legal notice
privacy-notice = Privacy notice
source = Source code
plain-guide = The guide as plain pages
host = Host it yourself

not-json = The file site.json is not valid JSON, so its settings are ignored. Check its quotation marks and commas.
unknown-setting = The file site.json has an unknown setting, “{ $name }”.
not-text = In site.json, the value of “{ $name }” must be in quotation marks.
not-an-address = In site.json, “{ $name }” must begin with https:// or be a path on this server.
unknown-language = In site.json, “language” must be one of these: { $known }.
