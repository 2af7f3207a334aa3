-- The lists of slash commands that this database has registered with Discord, and not yet cleared.
CREATE TABLE registrations (
    application TEXT NOT NULL,
    server      TEXT NOT NULL, -- empty for the global list
    PRIMARY KEY (application, server)
) /*clustered*/;
