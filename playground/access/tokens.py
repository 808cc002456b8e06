from django.contrib.auth.models import User

from playground.access.models import ApiToken, digest, new_secret


def account_of(username: str) -> User:
    """Users of a proxy have none until they need one for a token."""
    return User.objects.get_or_create(username=username, defaults={"password": "!"})[0]


def issue_token(username: str, name: str) -> tuple[ApiToken, str]:
    secret = new_secret()
    return ApiToken.objects.create(user=account_of(username), name=name, digest=digest(secret)), secret
