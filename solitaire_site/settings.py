"""Every setting that an operator changes comes from the environment: see docs/hosting.md."""

import os
from pathlib import Path

from django.conf import global_settings
from django.core.exceptions import ImproperlyConfigured
from django.http.request import split_domain_port

from solitaire_site.config import database_url, email_url, environment, oidc

PACKAGE_DIR = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
INSTALLED = (PACKAGE_DIR / "templates").is_dir()
ASSETS_DIR = PACKAGE_DIR if INSTALLED else PACKAGE_DIR.parent
DATA_DIR = environment.data_dir(Path.home() / ".solitaire" if INSTALLED else ASSETS_DIR / "data")
if not os.access(PACKAGE_DIR, os.W_OK):
    os.environ.setdefault("NUMBA_CACHE_DIR", str(DATA_DIR / "numba"))

DEBUG = environment.switch("DEBUG")
ACCESS_LOG = environment.switch("ACCESS_LOG")
SECRET_KEY = environment.secret_key(DATA_DIR)
WEB_WORKERS = environment.number("WEB_WORKERS", min(environment.cores(), 4))
WEB_THREADS = environment.number("WEB_THREADS", 4)
USUAL_THINKERS = max(2, min(environment.cores(), 4))
THINKERS = environment.number("THINKERS", USUAL_THINKERS, least=0)
# Otherwise a process searches for itself, as a command does, or the site under another server.
USE_WORKERS = THINKERS == 0 or "SOLITAIRE_SERVE" in os.environ
RATE_LIMIT_FACTOR = environment.number("RATE_LIMIT_FACTOR", 1, most=1_000_000)
GUEST_DAYS = environment.number("GUEST_DAYS", 400)
CLOSE_SIGNUPS = environment.switch("CLOSE_SIGNUPS")
CONTACT_EMAIL = environment.contact()

INSTALLED_APPS = [
    "solitaire_site",
    "accounts",
    "games",
    "guide",
    "allauth",
    "allauth.account",
    "allauth.mfa",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.openid_connect",
    "django_htmx",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.sitemaps",
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "solitaire_site.middleware.guards.CompressMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "solitaire_site.middleware.guards.GuardMiddleware",
    "solitaire_site.middleware.cookies.old_names_middleware",
    "solitaire_site.sessions.RenewingMiddleware",
    "solitaire_site.middleware.pasted_links.middleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "accounts.visitors.guest_cookie_middleware",
    "accounts.languages.ChosenLanguageMiddleware",
]
ROOT_URLCONF = "solitaire_site.urls"
WSGI_APPLICATION = "solitaire_site.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["django.templatetags.i18n"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "accounts.visitors.preferences_context",
                "accounts.site.context",
                "games.features.daily.today.daily_context",
            ],
        },
    }
]
LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("es", "Español"),
    ("de", "Deutsch"),
    ("fr", "Français"),
    ("pt-br", "Português (Brasil)"),
    ("ja", "日本語"),
    ("ar", "العربية"),
]
LOCALE_PATHS = [PACKAGE_DIR / "locale"]
FORMAT_MODULE_PATH = "solitaire_site.formats"
TIME_ZONE = "UTC"

# Storage

DATABASES = {"default": database_url.parse(environment.text("DATABASE_URL"), DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# Each process has its own. Rate limits, which all must share, are rows: see accounts/limits.py.
CACHES = {"default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}

TROUBLE_DIR = DATA_DIR / "trouble"
TROUBLE_DIR.mkdir(exist_ok=True)

STATIC_URL = "/static/"
STATIC_ROOT = DATA_DIR / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [ASSETS_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "solitaire_site.storage.StaticStorage"}}
WHITENOISE_USE_FINDERS = True

# Address and safety

SITE_URL = environment.site_url()
HTTPS = SITE_URL is not None and SITE_URL.scheme == "https"
ALLAUTH_TRUSTED_PROXY_COUNT = environment.number("TRUSTED_PROXIES", int(HTTPS), least=int(HTTPS))
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS += environment.allowed_hosts()
if SITE_URL:
    ALLOWED_HOSTS.append(split_domain_port(SITE_URL.netloc)[0])
    CSRF_TRUSTED_ORIGINS = [SITE_URL.geturl()]
if HTTPS:
    if DEBUG:
        raise ImproperlyConfigured("DEBUG shows secrets to visitors. Unset it on an https site.")
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_REDIRECT_EXEMPT = [r"^health/$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]  # They advise the next two.
# These bind other sites, and take months to undo, so they are the operator's choice.
SECURE_HSTS_PRELOAD = environment.switch("HSTS_PRELOAD")
SECURE_HSTS_INCLUDE_SUBDOMAINS = environment.switch("HSTS_SUBDOMAINS", SECURE_HSTS_PRELOAD)
if SECURE_HSTS_PRELOAD and not SECURE_HSTS_INCLUDE_SUBDOMAINS:
    raise ImproperlyConfigured("HSTS_PRELOAD always covers subdomains. Unset HSTS_SUBDOMAINS.")
if SECURE_HSTS_INCLUDE_SUBDOMAINS and not HTTPS:
    raise ImproperlyConfigured("HSTS_PRELOAD and HSTS_SUBDOMAINS need an https SITE_URL.")
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
COOKIE_PREFIX = "solitaire_"
SESSION_COOKIE_NAME = f"{COOKIE_PREFIX}session"
LANGUAGE_COOKIE_NAME = f"{COOKIE_PREFIX}language"
MESSAGE_STORAGE = "solitaire_site.middleware.cookies.MessageStorage"
DATA_UPLOAD_MAX_MEMORY_SIZE = 64 * 1024

# Accounts

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]
PASSWORD_HASHERS = ["accounts.auth.hashing.QueuedHasher", *global_settings.PASSWORD_HASHERS[1:]]
SESSION_ENGINE = "solitaire_site.sessions"
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "/"
ACCOUNT_ADAPTER = "accounts.auth.adapter.AccountAdapter"
ACCOUNT_FORMS = {
    "signup": "accounts.pages.forms.SignupForm",
    "login": "accounts.pages.forms.LoginForm",
    "change_password": "accounts.pages.forms.ChangePasswordForm",
    "set_password": "accounts.pages.forms.SetPasswordForm",
    "reauthenticate": "accounts.pages.forms.ProofForm",
    "reset_password": "accounts.pages.forms.AskForResetForm",
    "reset_password_from_key": "accounts.pages.forms.ResetForm",
}
ACCOUNT_LOGIN_METHODS = {"email", "username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "email*", "password1*"]
ACCOUNT_USERNAME_VALIDATORS = "accounts.names.VALIDATORS"
ACCOUNT_EMAIL_VERIFICATION = "none"  # The adapter sends the link, and nothing waits for it.
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_LOGIN_ON_PASSWORD_RESET = True
# Ours are in accounts/limits.py. allauth's wait for a lock, and refuse a crowd that is within them.
ACCOUNT_RATE_LIMITS = MFA_RATE_LIMITS = False
ACCOUNT_REAUTHENTICATION_METHODS = {"password", "mfa"}
MFA_ADAPTER = "accounts.auth.passkeys.PasskeyAdapter"
MFA_SUPPORTED_TYPES = ["webauthn"]
MFA_PASSKEY_LOGIN_ENABLED = True
MFA_WEBAUTHN_USER_VERIFICATION = "required"
# So that a site with no mail has passkeys. Whoever owns the address removes them with a reset.
MFA_ALLOW_UNVERIFIED_EMAIL = True
SOCIALACCOUNT_ADAPTER = "accounts.auth.provider.ProviderAdapter"
SOCIALACCOUNT_PROVIDERS = oidc.providers()
SOCIALACCOUNT_AUTO_SIGNUP = False
SOCIALACCOUNT_REQUESTS_TIMEOUT = 5
CSRF_FAILURE_VIEW = "accounts.pages.resubmission.csrf_failure"

globals().update(email_url.parse(environment.text("EMAIL_URL")))
EMAIL_TIMEOUT = 5
DEFAULT_FROM_EMAIL = environment.sender(
    f"Solitaire <noreply@{SITE_URL.hostname if SITE_URL else 'localhost'}>"
)

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "filters": {
        "worth_reading": {"()": "solitaire_site.config.logs.WorthReading"},
        "no_link_keys": {"()": "solitaire_site.config.logs.NoLinkKeys"},
    },
    "handlers": {
        "console": {
            "class": "logging.StreamHandler",
            "formatter": "plain",
            "filters": ["worth_reading", "no_link_keys"],
        }
    },
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        "games": {"level": "INFO"},
        "solitaire_site": {"level": "INFO"},
    },
}
