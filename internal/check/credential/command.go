package credential

import (
	"path"
	"slices"
	"strings"
)

// passwordFlag is a flag whose name does not say that it takes a password.
type passwordFlag struct {
	name string
	// joined is set where the password follows without a space; afterUser, where it follows a user's name and a colon.
	joined, afterUser bool
}

var passwordFlags = map[string][]passwordFlag{
	"mysql": mysqlFlags, "mysqladmin": mysqlFlags, "mysqldump": mysqlFlags, "mariadb": mysqlFlags, "mariadb-admin": mysqlFlags, "mariadb-dump": mysqlFlags,
	"redis-cli": {{name: "-a"}}, "valkey-cli": {{name: "-a"}},
	"mongo": {{name: "-p"}}, "mongosh": {{name: "-p"}}, "sshpass": {{name: "-p"}}, "login": {{name: "-p"}},
	"sqlcmd": {{name: "-P"}},
	"curl":   {{name: "-u", afterUser: true}, {name: "--user", afterUser: true}},
}

var mysqlFlags = []passwordFlag{{name: "-p", joined: true}}

// command follows the words of a command line, or the items of a list that may be one.
type command struct {
	flags    []passwordFlag
	previous string
}

// next takes a word, and reports whether it is the password of the program that came before it.
func (c *command) next(word string) bool {
	holds := slices.ContainsFunc(c.flags, func(flag passwordFlag) bool { return isLiteral(unquoted(flag.password(c.previous, word))) })
	if flags, known := passwordFlags[path.Base(word)]; known && !strings.HasPrefix(c.previous, "-") {
		c.flags = flags
	} else if word == "|" || word == "&&" || word == "||" || strings.HasSuffix(word, ";") {
		c.flags = nil
	}
	c.previous = word
	return holds
}

// password returns the part of a word that the flag takes as a password, or "".
func (f passwordFlag) password(previous, word string) string {
	if rest, found := strings.CutPrefix(word, f.name); found && f.joined {
		return rest
	}
	if f.joined || previous != f.name {
		return ""
	}
	if f.afterUser {
		_, word, _ = strings.Cut(word, ":")
	}
	return word
}

// senseOfNext returns what the last word, which may be --password, says of the one that follows.
func (c *command) senseOfNext() sense {
	if strings.HasPrefix(c.previous, "-") && !strings.ContainsAny(c.previous, "= \n") {
		return senseOfName(c.previous)
	}
	return plain
}

func commandHolds(line string) bool {
	return strings.Contains(line, " -") && slices.ContainsFunc(strings.Fields(line), new(command).next)
}
