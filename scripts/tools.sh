# shellcheck shell=bash
# Sourced by scripts that need servers or other programs. Each `need_*` function finds its program,
# or says what it will install and installs it, and exports the variable that names the program.
# A variable that is already set is obeyed. conda-forge packages go under FF_TOOLS_DIR.

CARGO=${CARGO:-cargo}
if [ "$(id -u)" = 0 ]; then
    # PostgreSQL refuses root, and the user who runs it instead cannot enter root's home.
    FF_TOOLS_DIR=${FF_TOOLS_DIR:-/opt/fenceflow-tools}
else
    FF_TOOLS_DIR=${FF_TOOLS_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/fenceflow-tools}
fi

say() { printf '%s\n' "$*" >&2; }
die() { say "error: $*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# find_program NAME PATTERN: prints the first NAME whose `--version` matches the regular expression.
find_program() {
    local folders folder version
    IFS=: read -r -a folders <<<"$PATH"
    for folder in "${folders[@]}" "$FF_TOOLS_DIR"/*/bin /usr/sbin /usr/lib/postgresql/*/bin \
        {/opt/homebrew,/usr/local}/{bin,opt/postgresql@*/bin} \
        /Applications/{Chromium,"Google Chrome"}.app/Contents/MacOS; do
        if [ -x "$folder/$1" ] && version=$("$folder/$1" --version 2>/dev/null) && [[ $version =~ $2 ]]; then
            printf '%s\n' "$folder/$1"
            return 0
        fi
    done
    return 1
}

# from_conda PACKAGE MAJOR
from_conda() {
    have micromamba || return 1
    say "Installing $1 $2 from conda-forge into $FF_TOOLS_DIR/$1-$2"
    (umask 022 && micromamba create --yes --quiet --prefix "$FF_TOOLS_DIR/$1-$2" \
        --override-channels --channel conda-forge "$1=$2" >&2)
}

# from_apt PACKAGE [PATTERN]: declines unless the version on offer matches the regular expression.
from_apt() {
    have apt-get || return 1
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get --quiet=2) version
    if [ "$(id -u)" != 0 ]; then
        have sudo || return 1
        apt=(sudo "${apt[@]}")
    fi
    say "Installing $1 with apt, if it has a suitable version (a server's package may also start a system service)"
    if [ -z "${apt_updated:-}" ]; then
        "${apt[@]}" update >&2 || say "Going on with the package lists that apt has"
        apt_updated=yes
    fi
    version=$(LC_ALL=C apt-cache policy "$1" | sed -n 's/^ *Candidate: \([0-9]*:\)\{0,1\}//p')
    [[ $version =~ ^${2:-[0-9]} ]] && "${apt[@]}" install --yes --no-install-recommends "$1" >&2
}

# from_brew ARGUMENTS...
from_brew() {
    have brew || return 1
    say "Installing with Homebrew: $*"
    brew install "$@" >&2
}

# need VARIABLE WHAT FINDER INSTALLER...: tries the installers in turn until FINDER prints a path.
# FINDER and each INSTALLER are a function and its arguments, split at spaces.
need() {
    local variable=$1 what=$2 finder installer path=${!1:-}
    read -r -a finder <<<"$3"
    shift 3
    while [ -z "$path" ] && ! path=$("${finder[@]}"); do
        [ $# -gt 0 ] || die "cannot find or install $what; install it, or set $variable to where it is"
        read -r -a installer <<<"$1"
        shift
        "${installer[@]}" || true
    done
    export "$variable=$path"
}

find_postgres() {
    local server
    server=$(find_program postgres "PostgreSQL\\) $1") || return 1
    # A link to the server leads to the folder that has all the other programs.
    [ ! -L "$server" ] || server=$(readlink -f "$server")
    printf '%s\n' "${server%/*}"
}

# need_postgres [MAJOR]: without a version, any from 15 on.
need_postgres() {
    local major=${1:-18} pattern=${1:-'(1[5-9]|[2-9][0-9])'} installers
    installers=("from_conda postgresql $major" "from_apt postgresql${1:+-$1} $pattern")
    # The oldest version is tested as Debian ships it.
    [ "$major" != 15 ] || installers=("${installers[1]}" "${installers[0]}")
    need FF_TEST_POSTGRES_BIN "PostgreSQL ${1:-15 or later}" "find_postgres $pattern" \
        "${installers[@]}" "from_brew postgresql@$major"
}

find_valkey_or_redis() {
    find_program valkey-server ' v=' || find_program redis-server ' v=([7-9]|[1-9][0-9])\.'
}

# need_valkey [MAJOR]: without a version, any Valkey, or else Redis from 7 on.
need_valkey() {
    if [ $# -gt 0 ]; then
        need FF_TEST_VALKEY_SERVER "Valkey $1" "find_program valkey-server v=$1\\." \
            "from_conda valkey-server $1" "from_apt valkey-server $1\\." "from_brew valkey"
    else
        need FF_TEST_VALKEY_SERVER "Valkey" find_valkey_or_redis \
            "from_conda valkey-server 9" "from_apt valkey-server" "from_brew valkey" "from_apt redis-server [7-9]"
    fi
}

# need_redis MAJOR
need_redis() {
    need FF_TEST_VALKEY_SERVER "Redis $1" "find_program redis-server ^Redis.server.v=$1\\." \
        "from_apt redis-server $1\\." "from_conda redis-server $1"
}

need_pgbouncer() {
    need FF_TEST_PGBOUNCER PgBouncer "find_program pgbouncer PgBouncer" "from_apt pgbouncer" "from_brew pgbouncer"
}

# The program, and the headers that the PostgreSQL and Valkey backends are built against.
need_openssl() {
    have openssl || from_apt openssl || from_brew openssl || die "cannot find or install openssl; put it on PATH"
    [ -z "${OPENSSL_DIR:-}" ] || return 0
    have pkg-config || from_apt pkg-config || from_brew pkgconf || die "cannot find or install pkg-config"
    pkg-config --exists openssl || from_apt libssl-dev || from_brew openssl ||
        die "cannot find or install OpenSSL's headers; install them, or set OPENSSL_DIR"
}

need_sqlite3() {
    have sqlite3 || from_apt sqlite3 || from_brew sqlite || die "cannot find or install sqlite3; put it on PATH"
}

find_chromium() {
    local name
    for name in chromium chromium-browser google-chrome Chromium "Google Chrome"; do
        find_program "$name" Chrom && return 0
    done
    return 1
}

need_chromium() {
    need FF_TEST_CHROMIUM Chromium find_chromium \
        "from_apt chromium" "from_apt chromium-browser" "from_brew --cask google-chrome"
}

# Debian 12 has it in the package of the server. That of conda-forge lacks it.
need_promtool() {
    need FF_TEST_PROMTOOL promtool "find_program promtool promtool" \
        "from_apt promtool" "from_apt prometheus" "from_brew prometheus"
}

need_node() {
    need FF_NODE "Node.js 22.18 or later" 'find_program node ^v(22\.(1[89]|[2-9][0-9])|2[3-9]|[3-9][0-9])\.' \
        "from_conda nodejs 26" "from_brew node"
}

# A virtual environment with what checks and tests the Python package. Its folder is named for its versions.
need_python_tools() {
    local pins=(ruff==0.17.8 mypy==2.5.0 pytest==9.2.0 pydantic==2.14.4 typing-extensions==4.16.0
        'psycopg[binary]==3.3.11' asyncpg==0.32.0 'sqlalchemy[asyncio]==2.1.10') folder
    [ -z "${FF_PYTHON_TOOLS:-}" ] || return 0
    have python3 || from_apt python3 || from_brew python || die "cannot find or install python3; put it on PATH"
    folder=$FF_TOOLS_DIR/python-$(cksum <<<"$(python3 --version) ${pins[*]}" | cut -d ' ' -f 1)
    if [ ! -e "$folder/installed" ]; then
        say "Installing ${pins[*]} from PyPI into $folder"
        python3 -c 'import ensurepip' 2>/dev/null || from_apt python3-venv || true
        python3 -m venv --clear "$folder" && "$folder/bin/pip" install --quiet --disable-pip-version-check "${pins[@]}" >&2 ||
            die "cannot install the Python tools; set FF_PYTHON_TOOLS to the bin folder of an environment that has them"
        touch "$folder/installed"
    fi
    export FF_PYTHON_TOOLS=$folder/bin
}

# build_program BINARY CARGO-BUILD-ARGUMENTS...: builds a binary of this workspace and prints its path.
build_program() {
    local messages
    messages=$("$CARGO" build --locked --message-format=json-render-diagnostics --bin "$@") || return 1
    sed -n 's/.*"executable":"\([^"]*\)".*/\1/p' <<<"$messages"
}
