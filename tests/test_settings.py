import re
from dataclasses import FrozenInstanceError
from pathlib import Path

import pytest

from ohhell.settings import BadSetting, Settings

DOCS = Path(__file__).parents[1] / "docs" / "settings.md"
FIELD_OF = {variable.name: field for field, variable in Settings.variables().items()}


def test_an_empty_environment_gives_the_defaults():
    assert Settings.from_env({}) == Settings()


def test_a_blank_variable_counts_as_unset():
    assert Settings.from_env(dict.fromkeys(FIELD_OF, " ")) == Settings()


def test_settings_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Settings().port = 1


@pytest.mark.parametrize(
    ("variable", "text", "value"),
    [
        ("DATABASE_URL", "postgres://ann:pw@db/ohhell", "postgresql://ann:pw@db/ohhell"),
        ("DATABASE_URL", "postgresql+psycopg://db/ohhell\n", "postgresql://db/ohhell"),
        ("OHHELL_PREPARE_STATEMENTS", "False", False),
        ("OHHELL_RATE_LIMITS", "0", False),
        ("OHHELL_RATE_LIMITS", " YES ", True),
        ("OHHELL_DATA_DIR", "~/my games", Path.home() / "my games"),
        ("OHHELL_DATA_DIR", "data", Path.cwd() / "data"),
        ("OHHELL_DAILY_SECRET", " kept exactly ", " kept exactly "),
        ("OHHELL_POOL_TIMEOUT", "0.5", 0.5),
        ("PORT", " 9000 ", 9000),
        ("OHHELL_CORS_ORIGINS", "https://A.test/, http://b.test:81", ("https://a.test", "http://b.test:81")),
        ("OHHELL_CORS_ORIGINS", "none", ()),
        ("OHHELL_LOG_LEVEL", "warn", "WARNING"),
    ],
)
def test_values_are_read_as_people_type_them(variable, text, value):
    assert getattr(Settings.from_env({variable: text}), FIELD_OF[variable]) == value


@pytest.mark.parametrize(
    ("variable", "text"),
    [
        ("DATABASE_URL", "mysql://db/ohhell"),
        ("OHHELL_LISTEN_URL", "db:5432"),
        ("OHHELL_PREPARE_STATEMENTS", "maybe"),
        ("OHHELL_DATA_DIR", "~no-such-user/games"),
        ("OHHELL_POOL_SIZE", "0"),
        ("OHHELL_POOL_TIMEOUT", "nan"),
        ("OHHELL_POOL_TIMEOUT", "3s"),
        ("PORT", "65536"),
        ("PORT", "9" * 5000),
        ("WEB_CONCURRENCY", "2.5"),
        ("OHHELL_CORS_ORIGINS", "example.com"),
        ("OHHELL_CORS_ORIGINS", "https://example.com/play"),
        ("OHHELL_PROXIES", "-1"),
        ("OHHELL_RATE_LIMIT_URL", "redis"),
        ("OHHELL_LOG_LEVEL", "loud"),
    ],
    ids=lambda text: text[:30],
)
def test_a_bad_value_is_refused_by_name(variable, text):
    with pytest.raises(BadSetting, match=f"^{variable} (must be|names) "):
        Settings.from_env({variable: text})


def test_all_bad_values_are_reported_at_once():
    with pytest.raises(BadSetting, match=r"(?s)PORT .*OHHELL_PROXIES "):
        Settings.from_env({"PORT": "eighty", "OHHELL_PROXIES": "some"})


def test_secrets_show_in_neither_errors_nor_repr():
    with pytest.raises(BadSetting) as refusal:
        Settings.from_env({"DATABASE_URL": "ann:hunter2@db", "OHHELL_RATE_LIMIT_URL": ":hunter2@cache"})
    assert "hunter2" not in str(refusal.value)
    secret = [name for name in FIELD_OF if name.endswith(("_URL", "_SECRET", "_TOKEN"))]
    assert "hunter2" not in repr(Settings.from_env(dict.fromkeys(secret, "postgres://ann:hunter2@db")))


def documented_defaults():
    return dict(re.findall(r"^\| `([A-Z_]+)` \| (.*?) \|", DOCS.read_text(), re.MULTILINE))


def test_the_docs_list_every_setting_and_no_other():
    assert documented_defaults().keys() == FIELD_OF.keys()


@pytest.mark.parametrize("variable", sorted(FIELD_OF.keys() - {"OHHELL_DATA_DIR"}))
def test_the_docs_give_the_true_default(variable):
    default = documented_defaults()[variable]
    if default == "unset":
        assert getattr(Settings(), FIELD_OF[variable]) in (None, "")
    else:
        assert Settings.from_env({variable: default.strip("`")}) == Settings()


def test_the_data_folder_follows_xdg(monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", "/srv/data")
    assert Settings().data_dir == Path("/srv/data/ohhell")
