import pytest

from playground.serving.server import greeting
from playground.web.addresses import one_machine


@pytest.mark.parametrize(
    ("peer", "headers", "status"),
    [
        ("127.0.0.1", {}, 200),
        ("192.0.2.1", {}, 403),
        ("unknown", {}, 403),
        ("127.0.0.1", {"X-Forwarded-Proto": "https"}, 403),
    ],
)
def test_without_login_metrics_are_for_this_machine(api, peer, headers, status):
    assert api.get("/metrics", REMOTE_ADDR=peer, headers=headers).status_code == status


def test_metrics_can_be_opened_to_a_network(api, settings):
    settings.METRICS_NETWORKS = ["192.0.2.0/24"]
    assert "playground_work" in api.get("/metrics", REMOTE_ADDR="192.0.2.1").text


def test_a_machine_is_an_ipv4_address_or_an_ipv6_network():
    assert one_machine("2001:db8::1") == one_machine("2001:db8::2") != one_machine("2001:db8:0:1::1")
    assert one_machine("::ffff:192.0.2.1") == one_machine("192.0.2.1") != one_machine("192.0.2.2")


def test_serve_prints_its_true_address_and_that_there_is_no_login(settings):
    assert greeting("127.0.0.1", 8000) == "Volcano Playground is at http://127.0.0.1:8000/"
    said = greeting("0.0.0.0", 8000)
    assert "0.0.0.0:8000, every address" in said and "no login" in said and "127.0.0.1" not in said
    settings.LOGIN = "accounts"
    assert greeting("2001:db8::1", 80).splitlines()[0].endswith("[2001:db8::1]:80/")
    assert "login" not in greeting("0.0.0.0", 8000)
