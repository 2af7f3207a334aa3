package store

import (
	"errors"
	"fmt"
	"net"
	"regexp"
	"strconv"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// cutPassword matches a URL whose password has a bare / ? or #, so that part of it would pass for a host or a database.
var cutPassword = regexp.MustCompile(`^\w+://[^@/?#]*:[^@/?#]*(/[^?]*|\?[^=]*|#.*)@`)

func connectToPostgres(address string) (*connection, error) {
	config, err := pgx.ParseConfig(address)
	if err != nil || cutPassword.MatchString(address) { // pgx's message can quote the password
		return nil, errors.New("write the URL as postgres://user:password@host:5432/database, check any options after the ?, " +
			"and in a password write % / ? # @ as %25 %2F %3F %23 %40")
	}
	if config.ConnectTimeout == 0 {
		config.ConnectTimeout = connectTimeout
	}
	server := net.JoinHostPort(config.Host, strconv.Itoa(int(config.Port)))
	name := fmt.Sprintf("postgres://%s@%s/%s", config.User, server, config.Database)
	return &connection{db: stdlib.OpenDB(*config), dialect: postgres, name: name}, nil
}
