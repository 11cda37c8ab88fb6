"""`thermear serve` and `thermear tokens`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from thermear.cli.options import BandOption, CameraOption, CtiOption, FpirOption
from thermear.cli.session import Session
from thermear.cli.watch import GateOption
from thermear.site.tokens import Role, Tokens

if TYPE_CHECKING:
    from thermear.settings import Settings

tokens = typer.Typer(help="Make and revoke the server's tokens.", no_args_is_help=True)

_LINK_HOURS = 12


def serve(
    context: typer.Context,
    camera: CameraOption = None,
    port: Annotated[
        int | None, typer.Option(help="0 takes a free one.", show_default="8640")
    ] = None,
    host: Annotated[str | None, typer.Option(show_default="127.0.0.1")] = None,
    allow_host: Annotated[
        list[str] | None, typer.Option(help="Another name by which clients reach it.")
    ] = None,
    tls_cert: Annotated[Path | None, typer.Option(help="A certificate chain, in PEM.")] = None,
    tls_key: Annotated[Path | None, typer.Option(help="Its key.")] = None,
    plain_http: Annotated[
        bool | None, typer.Option("--plain-http", help="Allow a network address with no TLS.")
    ] = None,
    gate: GateOption = None,
    require_badge: Annotated[
        bool | None, typer.Option("--require-badge", help="Grant only on a badge and its ear.")
    ] = None,
    webhook: Annotated[
        list[str] | None, typer.Option(help="A URL to post grants and passages to. Repeatable.")
    ] = None,
    mqtt: Annotated[
        str | None, typer.Option(help="A broker to publish to: mqtt://HOST:PORT, or mqtts://.")
    ] = None,
    osdp: Annotated[
        str | None, typer.Option(help="The serial port on which a panel polls it as a reader.")
    ] = None,
    workspace: Annotated[
        Path | None,
        typer.Option(help="For the console's recordings and datasets.", show_default="by the home"),
    ] = None,
    link: Annotated[bool, typer.Option(help="Print a link that signs in to the console.")] = True,
    fpir: FpirOption = None,
    band: BandOption = None,
    cti: CtiOption = None,
) -> None:
    """Run the checkpoint, with its API and console."""
    session = Session.of(context)
    settings = session.settings(
        camera=camera,
        port=port,
        host=host,
        allowed_hosts=allow_host,
        tls_cert=tls_cert,
        tls_key=tls_key,
        plain_http=plain_http,
        gate=gate,
        require_badge=require_badge,
        webhook=webhook,
        mqtt=mqtt,
        osdp=osdp,
        workspace=workspace,
        fpir=fpir,
        band=band,
        cti=cti,
    )
    run_server(session, settings, link)


def run_server(session: Session, settings: "Settings", link: bool = True) -> None:
    from thermear.server.running import open_server

    with open_server(settings) as server:
        store, lines = Tokens(settings.home), [f"Serving at {server.url}. Ctrl-C stops it."]
        record: dict[str, str | None] = {"url": server.url, "token": None, "link": None}
        if store.never_used:
            record["token"] = store.create("admin", Role.ADMIN)
            lines.append(f"The admin token, which is shown only now: {record['token']}")
        if link:
            record["link"] = (
                f"{server.url}/#token={store.create('console', Role.ADMIN, _LINK_HOURS)}"
            )
            lines.append(f"Open the console, signed in for {_LINK_HOURS} hours: {record['link']}")
        session.emit(record, "\n".join(lines))
        server.run_until_stopped()


@tokens.command()
def create(
    context: typer.Context,
    name: Annotated[str, typer.Argument(help="Who or what will use it, for the audit log.")],
    role: Annotated[Role, typer.Option(help="`claims` is for a badge reader.")] = Role.READ_ONLY,
    hours: Annotated[float | None, typer.Option(min=0.001, show_default="no end")] = None,
) -> None:
    """Make a token. It is shown only now."""
    session = Session.of(context)
    settings = session.settings()
    token = Tokens(settings.home).create(name, role, hours)
    _log(session, f"{role}: {name}")
    session.emit({"name": name, "role": role, "token": token}, token)


@tokens.command("list")
def list_tokens(context: typer.Context) -> None:
    """Who holds one."""
    session = Session.of(context)
    holders = Tokens(session.settings().home).holders()
    session.table([*map(asdict, holders)], [{"Name": h.name, "Role": h.role} for h in holders])


@tokens.command()
def revoke(context: typer.Context, name: str) -> None:
    """End every token of that name, at once."""
    session = Session.of(context)
    settings = session.settings()
    Tokens(settings.home).revoke(name)
    session.emit({"revoked": name}, f"Revoked {name}.")
    _log(session, f"revoked: {name}")


def _log(session: Session, detail: str) -> None:
    from thermear.site.store.events import Events, Kind

    with session.people() as people:
        Events(people.engine).log(Kind.TOKEN, people.operator, detail=detail)
