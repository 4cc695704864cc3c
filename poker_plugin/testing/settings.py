"""Django settings for a stock game with the plugin, in memory and with no game directory."""

import atexit
import os
import shutil
import tempfile

_cwd = os.getcwd()
from evennia.settings_default import *  # noqa: E402, F403
from evennia.settings_default import INSTALLED_APPS  # noqa: E402

os.chdir(_cwd)  # Evennia walks up the directories in search of a game

_GAME = "evennia.game_template"
INSTALLED_APPS = [*INSTALLED_APPS, "poker_plugin"]
_OPTIONS = {"cached_statements": 2048}  # SQLite's usual 128 are pushed out by savepoints
DATABASES = {
    "default": {"ENGINE": "django.db.backends.sqlite3", "NAME": ":memory:", "OPTIONS": _OPTIONS}
}
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
TEST_ENVIRONMENT = True

BASE_ACCOUNT_TYPECLASS = "evennia.accounts.accounts.DefaultAccount"
BASE_GUEST_TYPECLASS = "evennia.accounts.accounts.DefaultGuest"
BASE_OBJECT_TYPECLASS = "evennia.objects.objects.DefaultObject"
BASE_CHARACTER_TYPECLASS = "evennia.objects.objects.DefaultCharacter"
BASE_ROOM_TYPECLASS = "evennia.objects.objects.DefaultRoom"
BASE_EXIT_TYPECLASS = "evennia.objects.objects.DefaultExit"
BASE_CHANNEL_TYPECLASS = "evennia.comms.comms.DefaultChannel"
BASE_SCRIPT_TYPECLASS = "evennia.scripts.scripts.DefaultScript"
TYPECLASS_PATHS = ["evennia"]

CMDSET_UNLOGGEDIN = f"{_GAME}.commands.default_cmdsets.UnloggedinCmdSet"
CMDSET_SESSION = f"{_GAME}.commands.default_cmdsets.SessionCmdSet"
CMDSET_CHARACTER = f"{_GAME}.commands.default_cmdsets.CharacterCmdSet"
CMDSET_ACCOUNT = f"{_GAME}.commands.default_cmdsets.AccountCmdSet"
CMDSET_PATHS = ["evennia"]

ROOT_URLCONF = "evennia.web.urls"
CONNECTION_SCREEN_MODULE = f"{_GAME}.server.conf.connection_screens"
AT_SERVER_STARTSTOP_MODULE = f"{_GAME}.server.conf.at_server_startstop"
SERVER_SERVICES_PLUGIN_MODULES = ()
LOCK_FUNC_MODULES = ("evennia.locks.lockfuncs",)
INPUT_FUNC_MODULES = ["evennia.server.inputfuncs"]
PROTOTYPE_MODULES = ()
FILE_HELP_ENTRY_MODULES = ()
FUNCPARSER_OUTGOING_MESSAGES_MODULES = ["evennia.utils.funcparser"]
FUNCPARSER_PROTOTYPE_PARSING_MODULES = ["evennia.prototypes.protfuncs"]

LOG_DIR = tempfile.mkdtemp(prefix="poker-test-logs-")
atexit.register(shutil.rmtree, LOG_DIR, ignore_errors=True)
SERVER_LOG_FILE = os.path.join(LOG_DIR, "server.log")
PORTAL_LOG_FILE = os.path.join(LOG_DIR, "portal.log")
HTTP_LOG_FILE = os.path.join(LOG_DIR, "http_requests.log")
LOCKWARNING_LOG_FILE = os.path.join(LOG_DIR, "lockwarnings.log")
