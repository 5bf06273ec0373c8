"""Words that people ask with, and the words that code says the same thing in. Model-written."""

from functools import cache

from neuralmind.index.terms import stems
from neuralmind.search.forms import other_forms

# Each line is a group of words that can stand for one another.
_GROUPS = """
abort cancel interrupt halt stop terminate kill
absolute abs full
accept allow permit
access permission privilege role
add append insert push attach register
address url uri link href location
adjust tweak resize fit scale
after post later
age old expiry
algorithm strategy policy
alias nickname synonym shortcut
align justify center centre pad
alphabetical alphabetically sort sorted order
alternative fallback either choice
amount count number total size quantity
anchor fragment
animate animation spinner pulse blink
annotation decorator hint
answer response reply
application app program
archive zip tar bundle
argument arg args parameter param positional
array list sequence slice vector
ask prompt confirm
assemble build compose
assign bind set
async asynchronous await coroutine
atomic temporary rename
attempt try retry
attribute attr property field member
authenticate authentication auth login credentials authorization
authorise authorize
automatic automatically auto
available supported installed exists
average mean
background thread worker daemon
backslash escape
backup copy
base abstract parent super
before pre ahead earlier prior
begin start open init
behaviour behavior
big large long huge max
binary bytes raw
blank empty whitespace
body content payload data
bold italic underline style
boolean bool flag switch toggle
border box frame edge
bottom footer end
bracket brace paren parenthesis
break split wrap divide
broken invalid corrupt malformed
buffer buf
bug error defect
build construct create make generate produce new
busy blocked locked
cache memoize remember reuse
calculate compute calc measure estimate
call invoke run execute dispatch
callback hook handler listener signal
capital uppercase upper capitalize
capture record collect intercept
catch except rescue trap
certificate cert ssl tls
chain pipeline sequence
change modify update mutate edit
character char letter
check validate verify ensure assert
checksum crc hash etag
child nested sub descendant
choose select pick choice resolve
chunk piece block part segment batch stream
circuit breaker
clean cleanup teardown close dispose release
clear reset erase wipe
cli command terminal shell
client browser
clone copy duplicate
collapse fold merge
collect gather accumulate
colour color
column col
combine merge join concat mix
comma separator csv
command cmd subcommand
comment remark
commit save flush
compare equal eq diff cmp
compatible compat legacy
compile build translate
complete completion autocomplete
compress gzip deflate zip brotli
concurrent parallel simultaneous concurrency
condition predicate filter criteria
configuration config setting option preference conf
conflict collision clash duplicate ambiguous
connection conn socket connect
constant const literal
consume read drain exhaust
container collection
context ctx
continue resume proceed
convert cast coerce transform translate
cookie jar
correct valid proper
counter count tally
crash exception error fail panic
current cur active
cursor caret position
custom user override
cut truncate trim crop shorten clip ellipsis
cycle circular recursion recursive loop
database db sql
date datetime time timestamp
debug verbose trace
decide determine detect guess infer should
decimal float
declare define definition decl
decompress gunzip inflate decode
decrease decrement shrink reduce
default fallback
delay sleep wait throttle pause backoff
delete remove drop strip discard del pop
dependency requirement dep
deprecated obsolete legacy
depth level nesting indent
description help doc docstring
deserialize parse load decode unmarshal read
destination dest dst target
detach unregister unbind remove
dictionary dict map mapping
difference diff delta
direction order reverse
directory dir folder
disable off suppress
disk file filesystem fs
display show render print draw output
document doc page
domain host hostname subdomain
dot period
dots ellipsis
download fetch
duplicate dupe dedupe unique seen repeated
duration elapsed timing
earliest first oldest
element item entry node
embed inline nest
enable on activate
encoding charset codec
encrypt cipher crypto
end finish done final last
enter entry
environment env environ envvar
equal same identical match
error err exception exc
evaluate eval
event signal trigger emit fire
exceed overflow limit
executable program binary exe prog
exit quit shutdown terminate
expire expiry expiration stale ttl lifetime
export dump save
expression expr
extension suffix ext
extra additional
fail failure error unsuccessful
fill pad populate
find search lookup locate discover
finish complete done
first initial head
fix repair patch normalize
flatten unpack expand spread
flush drain sync
follow redirect traverse
forbid deny reject refuse block
form field multipart urlencoded
format fmt
forward redirect proxy
frozen immutable readonly
function func fn method callable
generator iterator yield
greedy variadic nargs wildcard
grey gray
group batch bucket category
guard protect check
hash digest checksum md5 sha
header meta
heading title caption header
health ping alive heartbeat
height tall vertical
hidden invisible hide
highlight color syntax
history previous log
identifier id name key
idle inactive unused
ignore skip exclude omit filter
image img picture
implementation impl
import load require
include contain
increase increment grow
indentation indent tab
index idx position offset pos
information info metadata meta
inherit extend subclass derive
initialise initialize
initialize init setup
inject insert provide
input stdin
inspect introspect reflect signature
install setup register
integer int
interactive tty terminal prompt
interface protocol trait contract
internet network net web http
interpolate format substitute template
invalid bad malformed illegal wrong
iterate iter loop walk traverse
job task work
keep retain preserve persist
keyboard keypress keystroke key getchar
keyword kwarg kwargs named
label name title tag
language locale i18n translation
latest last newest recent
launch spawn start open
lazy defer deferred delayed
leading prefix start
leak close release
length len size
library lib package module
limit max maximum cap bound threshold
line row
link symlink href anchor
listen bind serve
literal constant raw
lock mutex
log logger logging
lowercase lower insensitive casefold
machine host system platform os
manager registry
mark flag tag
mask redact hide obfuscate censor
match compare fit
maximum max most largest
memory mem
menu choice option
message msg notice notification
middleware interceptor
migrate upgrade
mime mimetype mediatype contenttype
minimum min smallest
missing absent undefined unknown notfound
mock fake stub
monitor watch observe poll
move shift
multiple multi many several
namespace scope prefix
negative minus
negotiate accept best quality
newline linebreak eol crlf
normalise normalize
normalize canonical canonicalize clean
notebook jupyter ipython
nothing null none nil noop empty
notify signal emit alert
number num numeric digit
object obj instance
offline cache local
operator op operation
optimise optimize
optional nullable
output stdout out
overlap intersect
override overwrite replace substitute
page paginate pagination pager
pair tuple
parent owner container ancestor
partial incomplete range
password passwd secret credentials
path filename filepath
pattern regex regexp glob wildcard
pending waiting outstanding
percent percentage ratio
performance speed fast slow
permanent persistent persist
pipe stream redirect
placeholder template marker
plugin extension entrypoint addon
plural pluralize ngettext
pool connection reuse keepalive
port socket
precedence priority order wins
prefer priority favor
prevent avoid block guard
previous prev old prior
private internal
process proc subprocess
progress bar percent
provide supply give
publish emit broadcast
question prompt ask
queue scheduler pending
quiet silent suppress mute
quote escape
raise throw
random shuffle
range interval span bounds
raw unescaped verbatim
real actual resolve canonical
receive recv read
record entry row log
reference ref
refresh reload redraw
relative rel
reload restart reloader
remaining left rest eta
rename move
repeat retry again attempt
replace substitute swap sub
report log summary
representation repr
request req
required mandatory
reserved keyword builtin
resource asset static file
response res resp
restore undo rollback revert
result outcome
retrieve fetch get load
reverse invert backwards opposite
root top base
round precision
route endpoint rule path router
safe secure sanitize
sandbox safe unsafe restrict
sanitise sanitize
save store write persist dump
scan walk crawl search
schedule timer cron periodic interval
schema model spec
screen terminal console tty
scroll page
second time timeout
section block part
selector xpath css query
send emit transmit post
separator delimiter sep
serialise serialize
serialize dump encode marshal stringify
server backend remote peer
session state
shared global common
shorten abbreviate short
sign signature hmac
similar suggest suggestion close possibilities
single one scalar
site website domain host
slash separator
slot semaphore concurrency
sort order rank
source src origin
space whitespace padding margin
specify declare set
speed rate
stack traceback trace frame
standard std
statistics stats metrics
status code state
strict lenient tolerant
string str text
strip trim
style theme formatting
subscribe listen register
success ok succeed
summary short brief
symbol name identifier
synchronous sync blocking
table grid tabular
tag element markup
template render jinja
temporary temp tmp
text plain
thread concurrent lock
throttle ratelimit delay
tie equal
timeout deadline
timezone tz utc offset
token lexer tokenize
top header first
total sum aggregate
track trace record count
trailing suffix end
transport adapter backend
tree node hierarchy
trust verify safe
type kind class
typo misspell suggest suggestion levenshtein
unescape unquote decode
unicode utf encoding
unique distinct uuid
unpack extract destructure
unused dead
upload file multipart
usage help synopsis
user username
utility util helper
value val
variable var
verb method
version release
view handler endpoint
visible show shown
visit visitor walk traverse
warning warn
websocket ws
width wide horizontal
windows win win32 nt
word token
wrapper decorator proxy adapter
"""


@cache
def _neighbours() -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for group in (stems(line.split()) for line in _GROUPS.split("\n")):
        for term in group:
            found.setdefault(term, []).extend(other for other in group if other != term)
    return found


def related(term: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys([*_neighbours().get(term, []), *other_forms(term)]))
