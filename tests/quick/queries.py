"""Django builds each plain query once, and not again in every test.

Tests roll back and use the same ids, so they ask the same questions. Every statement still goes to
the database, in the same words: only the work of wording it is remembered.
"""

from functools import cache

import sqlparse
from django.db.backends.sqlite3.base import SQLiteCursorWrapper
from django.db.models import Model, Q, QuerySet
from django.db.models.sql.compiler import SQLCompiler

_PLAIN = {int, str, bool, type(None)}
_COMPILED = "select", "klass_info", "annotation_col_map", "col_count", "has_extra_select"
_filter, _as_sql = QuerySet._filter_or_exclude_inplace, SQLCompiler.as_sql
_convert = SQLiteCursorWrapper.convert_query
_parse_once = cache(sqlparse.parse)  # of a table's definition
_filters = {}


class _NotPlain(Exception):
    pass


def install(patch):
    patch.setattr(QuerySet, "_filter_or_exclude_inplace", _filter_once)
    patch.setattr(SQLCompiler, "as_sql", _compile_once)
    patch.setattr(SQLiteCursorWrapper, "convert_query", staticmethod(_convert_once))
    patch.setattr(sqlparse, "parse", _parse_once)


def _key(model, condition):
    if isinstance(condition, Q):
        parts = (_key(model, each) for each in condition.children)
        return condition.connector, condition.negated, *parts
    if type(condition) is not tuple:
        raise _NotPlain
    name, value = condition
    if type(value) in _PLAIN:
        return name, type(value), value
    if type(value) in (list, tuple, set):
        return name, type(value), *(_key(model, (name, each)) for each in value)
    if isinstance(value, Model) and value.pk and name in _foreign_keys(model):
        return name, type(value), value.pk
    raise _NotPlain


@cache
def _foreign_keys(model):
    return {field.name for field in model._meta.fields if field.is_relation}


def _filter_once(queryset, negate, args, kwargs):
    """Only a query's first filter. Its clones share a list of what they have compiled to."""
    query = queryset._query
    query.compiled = None
    try:
        if query.alias_map or query.where or query.annotations:
            raise _NotPlain
        key = query.model, negate, *(_key(query.model, each) for each in (*args, *kwargs.items()))
    except _NotPlain:
        return _filter(queryset, negate, args, kwargs)
    known = _filters.setdefault(key, [])
    for before, after in known:
        if before == _state(query):
            queryset._query = after.clone()
            return None
    before = _state(query.clone())
    _filter(queryset, negate, args, kwargs)
    query.compiled = _Compilations()
    known.append((before, query.clone()))
    return None


class _Compilations(list):
    """Equal only to itself, since it is part of the states that it holds."""

    __eq__ = object.__eq__


def _state(query):
    return vars(query) | {"_annotation_select_cache": None, "base_table": None}


def _compile_once(compiler, *args, **kwargs):
    query = compiler.query
    known = getattr(query, "compiled", None)
    if known is None or args or kwargs or query.annotations or query.subquery or query.combinator:
        return _as_sql(compiler, *args, **kwargs)
    for state, statement, facts in known:
        if state == _state(query):
            vars(compiler).update(facts)
            return statement
    state, statement = _state(query.clone()), _as_sql(compiler)
    known.append((state, statement, {name: getattr(compiler, name) for name in _COMPILED}))
    return statement


def _convert_once(query, *, param_names=None):
    if param_names is None:
        return _converted(query)
    return _convert(None, query, param_names=param_names)


@cache
def _converted(query):
    return _convert(None, query)
