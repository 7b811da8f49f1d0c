"""A web service for one shared table, written with FastAPI.

To try it, install fastapi and uvicorn, run "uvicorn service:app", and open /docs in a browser.
A player gets a secret token on sitting down, and sends it as "Authorization: Bearer TOKEN". The
seat always comes from the token, and no request can add money.
"""

import secrets
from decimal import Decimal
from typing import Annotated

from fastapi import Depends, FastAPI, HTTPException, Request, Response
from fastapi.responses import JSONResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic import BaseModel, StringConstraints

from blackjack import AmountError, BlackjackError, OutOfTurnError, Table, View, render

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))]


class Newcomer(BaseModel):
    name: Annotated[str, StringConstraints(max_length=32, pattern=r"\w")]


class Bet(BaseModel, extra="forbid"):
    amount: Decimal | None  # None sits this round out.
    step: int


class Move(BaseModel, extra="forbid"):
    action: str
    step: int


class Picture(Response):
    media_type = "image/svg+xml"


def refusal(request: Request, error: BlackjackError) -> JSONResponse:
    """Pass on the table's reason for refusing a request, and the seat that it is about."""
    seat = error.seat if isinstance(error, AmountError | OutOfTurnError) else None
    status = 409 if isinstance(error, OutOfTurnError) else 400
    return JSONResponse({"detail": str(error), "seat": seat}, status)


def make_app(table: Table) -> FastAPI:
    app = FastAPI(title="Blackjack")
    app.exception_handler(BlackjackError)(refusal)
    names: list[str | None] = [None] * len(table.balances)
    seats: dict[str, int] = {}  # By token.
    bets: dict[int, Decimal | None] = {}  # By seat, for the next deal.
    finished: list[View] = []

    async def seat_of(bearer: Bearer) -> int:
        if bearer is None or bearer.credentials not in seats:
            raise HTTPException(401, "sit down first, and send the token that you get")
        return seats[bearer.credentials]

    def recorded(view: View) -> View:
        """Keep the view from the very call that ended a round, so each round is kept once."""
        if view.results:
            finished.append(view)
        return view

    # The routes are async and never wait, so they run one at a time and the history is in order.

    @app.post("/sit")
    async def sit(body: Newcomer) -> dict[str, int | str]:
        if None not in names:
            raise HTTPException(409, "every seat is taken")
        seat, token = names.index(None), secrets.token_urlsafe(32)
        names[seat], seats[token] = body.name, seat
        return {"seat": seat, "token": token}

    @app.post("/bet", response_model=View)
    async def bet(body: Bet, seat: Annotated[int, Depends(seat_of)]) -> View:
        """Place your own bet. The cards are dealt once every player has answered."""
        if not table.view().over or body.step != table.view().step:
            raise OutOfTurnError("this bet is not for the next round: take a new view")
        bets[seat] = None if body.amount is None else table.check_bet(body.amount, seat)
        if len(bets) < len(seats) or not any(bets.values()):
            return table.view()
        view = table.deal([bets.get(each) for each in range(len(names))])
        bets.clear()
        return recorded(view)

    @app.post("/play", response_model=View)
    async def play(body: Move, seat: Annotated[int, Depends(seat_of)]) -> View:
        return recorded(table.play(body.action, seat=seat, step=body.step))

    # Anyone may watch.

    @app.get("/view", response_model=View)
    async def view() -> View:
        return table.view()

    @app.get("/balances")
    async def balances() -> tuple[Decimal, ...]:
        return table.balances

    @app.get("/history", response_model=list[View])
    async def history() -> list[View]:
        return finished

    @app.get("/table.svg", response_class=Picture)
    async def picture() -> str:
        return render.svg(table.view(), names=names, size=(800, 600))

    return app


app = make_app(Table("6D H17", seats=2, bankroll=100, chip=1))
