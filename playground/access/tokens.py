from django.contrib.auth.models import User

from playground.access.models import ApiToken, digest, new_secret


def issue_token(username: str, name: str) -> tuple[ApiToken, str]:
    """Users of a proxy have no account until they need one for this."""
    user, _ = User.objects.get_or_create(username=username, defaults={"password": "!"})
    secret = new_secret()
    return ApiToken.objects.create(user=user, name=name, digest=digest(secret)), secret
