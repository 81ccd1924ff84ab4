"""The command `silkref hearing`. listening/model.py does its work."""

import click


@click.command(epilog="Example: silkref hearing")
def hearing() -> None:
    """Fetch the speech model that `play --listen` needs for English."""
    from silkref.core.errors import SilkrefError
    from silkref.listening import model

    if not model.has_libraries():
        raise SilkrefError(model.LIBRARY_ADVICE)
    if not model.is_fetched():
        click.echo(f"Fetching {model.REPOSITORY} (about {model.SIZE_MB} MB).", err=True)
        model.fetch()

    from silkref.listening.moonshine import Moonshine

    try:
        Moonshine()
    except SilkrefError:
        click.echo("The model is damaged, so it is fetched afresh.", err=True)
        model.fetch(afresh=True)
        Moonshine()
    click.echo(f"The model is ready, in {model.model_folder()}. Try: silkref play --listen")
