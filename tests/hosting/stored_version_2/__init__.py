"""A site of version 2.0.0, with one of all that it added. Later versions must open it whole."""

from pathlib import Path

DATABASE = Path(__file__).with_name("db.sqlite3.gz")
KEPT = Path(__file__).with_name("kept.json.gz")
SETTINGS = {
    "ALLOWED_HOSTS": "testserver",
    "EMAIL_URL": "dummymail://",
    "SECRET_KEY": "It signed the stored sessions and offline deals, and is no site's key.",
}
