-- One schema for SQLite and PostgreSQL. SQLite reads the "clustered" comments as WITHOUT ROWID.

CREATE TABLE campaigns (
    id      BIGINT PRIMARY KEY,
    server  TEXT NOT NULL,
    name    TEXT NOT NULL,
    state   TEXT NOT NULL,   -- live, staged (an import not yet in use) or dead (being erased)
    created BIGINT NOT NULL,
    entries BIGINT NOT NULL, -- the last numbers given out
    prompts BIGINT NOT NULL,
    people  BIGINT NOT NULL,
    tally   BYTEA
) /*clustered*/;
CREATE INDEX campaigns_by_server ON campaigns (server);

CREATE TABLE bindings (
    server   TEXT NOT NULL,
    channel  TEXT NOT NULL, -- empty for the server's own campaign
    campaign BIGINT NOT NULL,
    PRIMARY KEY (server, channel)
) /*clustered*/;

-- The only place that holds a user's id and name. Everything else refers to a person by number.
CREATE TABLE people (
    campaign BIGINT NOT NULL,
    number   BIGINT NOT NULL,
    user_id  TEXT,
    name     TEXT NOT NULL,
    hunter   TEXT NOT NULL,
    PRIMARY KEY (campaign, number)
) /*clustered*/;
CREATE UNIQUE INDEX people_by_user ON people (user_id, campaign);

CREATE TABLE records (
    campaign BIGINT NOT NULL,
    kind     TEXT NOT NULL,
    key      TEXT NOT NULL,
    last_day BIGINT, -- of something that spoils
    data     TEXT NOT NULL,
    PRIMARY KEY (campaign, kind, key)
) /*clustered*/;
CREATE INDEX records_by_last_day ON records (campaign, kind, last_day, key) WHERE last_day IS NOT NULL;

CREATE TABLE counts (
    campaign BIGINT NOT NULL,
    name     TEXT NOT NULL,
    day      BIGINT NOT NULL, -- 0 for a count that has nothing to do with game days
    amount   BIGINT NOT NULL,
    PRIMARY KEY (campaign, name, day)
) /*clustered*/;

-- Which entries changed a record or drew on a count: what stands in the way of an undo.
CREATE TABLE touches (
    campaign BIGINT NOT NULL,
    target   TEXT NOT NULL,
    entry    BIGINT NOT NULL,
    field    TEXT NOT NULL, -- empty for the whole target
    PRIMARY KEY (campaign, target, entry, field)
) /*clustered*/;

CREATE TABLE entries (
    campaign    BIGINT NOT NULL,
    number      BIGINT NOT NULL, -- negative for a prompt, which the log does not list
    interaction TEXT,
    pressed     TEXT,            -- the button that this entry spent
    person      BIGINT NOT NULL,
    command     TEXT NOT NULL,
    state       TEXT NOT NULL,
    secret      BOOLEAN NOT NULL,
    dated       BOOLEAN NOT NULL,
    made        BIGINT NOT NULL,
    summary     TEXT NOT NULL,
    reply       TEXT NOT NULL,
    effects     TEXT NOT NULL,
    PRIMARY KEY (campaign, number)
);
CREATE UNIQUE INDEX entries_by_interaction ON entries (interaction);
CREATE UNIQUE INDEX entries_by_button ON entries (campaign, pressed) WHERE pressed IS NOT NULL;
