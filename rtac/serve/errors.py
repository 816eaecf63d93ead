"""Every refusal, on every route, in the shape of OpenAI's errors."""

from collections.abc import Mapping

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel
from starlette.exceptions import HTTPException

from rtac.errors import RtacError

_TYPES = {401: "authentication_error", 403: "permission_error", 429: "rate_limit_error"}


class Fault(BaseModel):
    message: str
    type: str
    param: str | None
    code: str | None


class ErrorBody(BaseModel):
    error: Fault


class ApiError(HTTPException):
    """`code` is for programs to tell errors apart, and `param` names the field at fault."""

    def __init__(
        self,
        status: int,
        message: str,
        code: str | None = None,
        param: str | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(status, message, headers)
        kind = "server_error" if status >= 500 else _TYPES.get(status, "invalid_request_error")
        self.body = ErrorBody(error=Fault(message=message, type=kind, param=param, code=code))

    def response(self) -> JSONResponse:
        return JSONResponse(self.body.model_dump(), self.status_code, self.headers)


def handle_errors(app: FastAPI) -> None:
    for kind in (HTTPException, RequestValidationError, RtacError, Exception):
        app.add_exception_handler(kind, _respond)


async def _respond(_: Request, error: Exception) -> JSONResponse:
    return _as_api_error(error).response()


def _as_api_error(error: Exception) -> ApiError:
    match error:
        case ApiError():
            return error
        case HTTPException():
            return ApiError(error.status_code, error.detail, headers=error.headers)
        case RequestValidationError():
            return _invalid(error)
        case RtacError():
            return ApiError(400, str(error))
    return ApiError(500, "the server failed; its log has the cause")


def _invalid(error: RequestValidationError) -> ApiError:
    # Among the branches of a union, the one that got furthest is what the client meant.
    fault = max(error.errors(), key=lambda fault: len(fault["loc"]))
    if fault["loc"] == ("body",):
        return ApiError(400, "send a JSON object, with `Content-Type: application/json`")
    place = ".".join(str(part) for part in fault["loc"][1:] if "[" not in str(part))
    if fault["type"] == "too_long":
        return ApiError(413, f"{place}: {fault['msg']}", "array_above_max_length", place)
    return ApiError(400, f"{place}: {fault['msg']}", fault["type"], place)
