from types import ModuleType

import pytest
from django.contrib import admin
from django.urls import include, path, reverse

from poker_plugin.store.models import Account, Bank, Entry, Posting

LEDGER = (Bank, Account, Posting, Entry)


@pytest.fixture
def browser(card_room, client, settings):
    settings.ROOT_URLCONF = urls = ModuleType("urls")
    urls.urlpatterns = [
        path("admin/", include("evennia.web.admin.urls")),
        path("", include("evennia.web.urls")),
    ]
    (ann,) = card_room.seat("Ann")
    card_room.bank.grant(ann.character, 5, "<script>a prize</script>")
    ann.account.is_staff = ann.account.is_superuser = True
    ann.account.save()
    client.force_login(ann.account)
    return client


def page(model, kind, *arguments):
    return reverse(f"admin:poker_plugin_{model._meta.model_name}_{kind}", args=arguments)


def test_only_the_ledger_is_there(browser):
    ours = {model for model in admin.site._registry if model._meta.app_label == "poker_plugin"}
    assert ours == set(LEDGER)
    assert b"Postings" in browser.get("/admin/poker_plugin/").content
    assert b"&lt;script&gt;a prize" in browser.get(page(Posting, "changelist")).content


@pytest.mark.parametrize("model", LEDGER)
def test_even_a_superuser_can_only_read_it(browser, model):
    row = model.objects.last().pk
    for address in (page(model, "changelist") + "?q=x", page(model, "change", row)):
        assert browser.get(address).status_code == 200
    for address in (page(model, "add"), page(model, "change", row), page(model, "delete", row)):
        assert browser.post(address, {"post": "yes", "balance": 1}).status_code == 403
