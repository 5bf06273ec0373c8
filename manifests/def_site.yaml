# Read at run time and never copied into the project (MIT licence, dfrostar/neuralmind).
name: def-site-40.json
url: https://raw.githubusercontent.com/dfrostar/neuralmind/09ccccf6849ab10bbd41bd594fe00bad43f6dd47/evals/public/manifest.json
sha256: 5a7740d8e3e20a836ece4e020d5158ce7aa53ab573924ffa977e513de5052819
