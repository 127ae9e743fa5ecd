package people

import (
	"maps"
	"slices"
	"strings"

	"turnir/internal/refusal"
	"turnir/internal/store"
)

// A matcher works out which of a roster's rows are known users. Two rows are never
// one person, unless they are equal in every cell.
type matcher struct {
	known   []store.User
	taken   []bool // for each known user, whether a row is matched to them
	rows    []*matchedRow
	notices []string
}

type matchedRow struct {
	Row
	known *store.User // nil while the row matches nobody
}

func (m *matcher) notef(row *matchedRow, format string, args ...any) {
	m.notices = append(m.notices, row.Line.Errorf(format, args...).Error())
}

// match tries the most reliable keys first.
func (m *matcher) match(rows []Row) error {
	if err := m.addRows(rows); err != nil {
		return err
	}
	m.pairUnique(m.unmatched(userNameKey, withUserName))
	m.pairUnique(m.unmatched(emailNameAndNotesKey, withoutUserName))
	m.pairUnique(m.unmatched(emailAndNameKey, withoutUserName))
	m.matchByEmail()
	m.pairUnique(m.unmatched(allDetailsKey, withoutUserName))
	return m.matchByName()
}

func (m *matcher) addRows(rows []Row) error {
	lineOf := map[store.User]int{}
	lineOfName := map[string]int{}
	for _, row := range rows {
		name := strings.ToLower(row.Name)
		if line, repeated := lineOf[row.User]; repeated {
			m.notef(&matchedRow{Row: row}, "it repeats line %d, and is taken for the same person; "+
				"a namesake needs a class, an e-mail or a userName", line)
			continue
		}
		if line, repeated := lineOfName[name]; repeated && name != "" {
			return refuseRow(&matchedRow{Row: row}, "%s is on line %d too, with other details; "+
				"keep one, or give each a userName of their own", name, line)
		}
		lineOf[row.User] = row.Line.Number
		lineOfName[name] = row.Line.Number
		m.rows = append(m.rows, &matchedRow{Row: row})
	}
	return nil
}

// A row that has a userName is matched by that alone. These say which rows a key applies to.
const (
	withUserName    = true
	withoutUserName = false
)

// unmatched groups the rows and the users that are left by a key. The users are indexes into m.known.
func (m *matcher) unmatched(
	key func(store.User) string, byUserName bool,
) (rows map[string][]*matchedRow, users map[string][]int) {
	rows = map[string][]*matchedRow{}
	users = map[string][]int{}
	for _, row := range m.rows {
		hasUserName := row.Name != ""
		if row.known != nil || hasUserName != byUserName {
			continue
		}
		if k := key(row.User); k != "" {
			rows[k] = append(rows[k], row)
		}
	}
	for i, u := range m.known {
		if k := key(u); !m.taken[i] && rows[k] != nil {
			users[k] = append(users[k], i)
		}
	}
	return rows, users
}

func (m *matcher) pair(row *matchedRow, user int) {
	row.known = &m.known[user]
	m.taken[user] = true
}

// pairUnique pairs each row with the user who is alone in having its key.
func (m *matcher) pairUnique(rows map[string][]*matchedRow, users map[string][]int) {
	for k, alike := range users {
		if len(alike) == 1 && len(rows[k]) == 1 {
			m.pair(rows[k][0], alike[0])
		}
	}
}

// matchByEmail recognises a person who has left out a middle name. An e-mail alone will not do,
// as siblings may share one.
func (m *matcher) matchByEmail() {
	rows, users := m.unmatched(emailKey, withoutUserName)
	for k, alike := range users {
		if len(alike) != 1 || len(rows[k]) != 1 {
			continue
		}
		row := rows[k][0]
		u := m.known[alike[0]]
		if hasAllWordsOf(u.FullName, row.FullName) || hasAllWordsOf(row.FullName, u.FullName) {
			m.pair(row, alike[0])
		}
	}
}

func hasAllWordsOf(name, part string) bool {
	words := normalizedWords(name)
	for _, word := range normalizedWords(part) {
		if !slices.Contains(words, word) {
			return false
		}
	}
	return true
}

// matchByName tells namesakes apart by the roster's other columns.
func (m *matcher) matchByName() error {
	rows, users := m.unmatched(nameKey, withoutUserName)
	// A roster in which most names are known is last year's again, with the classes moved on.
	// Any other roster is a new class, in which a known name with other details is a namesake's.
	var familiar int
	for _, row := range m.rows {
		if row.known != nil || (row.Name == "" && users[nameKey(row.User)] != nil) {
			familiar++
		}
	}
	isUpdate := 2*familiar > len(m.rows)
	for _, k := range slices.Sorted(maps.Keys(users)) {
		if err := m.matchNamesakes(rows[k], users[k], isUpdate); err != nil {
			return err
		}
	}
	return nil
}

// matchNamesakes pairs the rows and the users that have one full name.
func (m *matcher) matchNamesakes(rows []*matchedRow, users []int, isUpdate bool) error {
	const maxPairs = 10_000
	if len(rows)*len(users) > maxPairs {
		return refuseRow(rows[0], "too many people are named %s to tell which these are; give them their userNames",
			rows[0].FullName)
	}
	// Those who agree in every column go first, so that a row that differs cannot take their place.
	if err := m.pairNamesakes(rows, users, false); err != nil {
		return err
	}
	if err := m.pairNamesakes(rows, users, isUpdate); err != nil {
		return err
	}
	unpaired := slices.IndexFunc(users, func(i int) bool { return !m.taken[i] })
	if unpaired < 0 {
		return nil
	}
	for _, row := range rows {
		if row.known == nil {
			m.notef(row, "%s is taken for another person than %s, whose details differ; "+
				"if they are one, give the row that userName", row.FullName, m.known[users[unpaired]].Name)
		}
	}
	return nil
}

// pairNamesakes pairs each row that is left with the only user who can be that person.
func (m *matcher) pairNamesakes(rows []*matchedRow, users []int, notesMayDiffer bool) error {
	for _, row := range rows {
		if row.known != nil {
			continue
		}
		var candidates []int
		for _, i := range users {
			if !m.taken[i] && canBeSame(m.known[i], row.User, notesMayDiffer) {
				candidates = append(candidates, i)
			}
		}
		if len(candidates) > 1 {
			return refuseRow(row, "%s could be %s or %s; give the row its userName or its e-mail",
				row.FullName, m.known[candidates[0]].Name, m.known[candidates[1]].Name)
		}
		if len(candidates) == 1 {
			m.pair(row, candidates[0])
			m.noteGuess(row, len(rows) > 1)
		}
	}
	return nil
}

// canBeSame reports whether a user and a row of the same full name can be one person.
func canBeSame(u, row store.User, notesMayDiffer bool) bool {
	if u.Email != "" && row.Email != "" && !strings.EqualFold(u.Email, row.Email) {
		return false
	}
	return notesMayDiffer || differences(u, row) == nil
}

// noteGuess tells the organiser of a match that may be wrong.
func (m *matcher) noteGuess(row *matchedRow, hasNamesakes bool) {
	const otherwise = "if that is another person, give the row a userName of its own"
	u := row.known
	changed := differences(*u, row.User)
	switch {
	case u.Unconfirmed:
		m.notef(row, "%s is taken to be %s, who registered on the site as %s; %s",
			row.FullName, u.Name, u.Email, otherwise)
	case changed != nil:
		m.notef(row, "%s is taken to be %s, with a new %s; %s",
			row.FullName, u.Name, strings.Join(changed, " and "), otherwise)
	case hasNamesakes && u.Notes == "":
		m.notef(row, "of the rows for %s, this is taken to be %s; %s", row.FullName, u.Name, otherwise)
	}
}

// differences returns the headings under which a row and a user both have a value, and not the same.
func differences(u, row store.User) (headings []string) {
	old := map[string]string{}
	for heading, value := range u.Notes.Values() {
		old[Normalize(heading)] = Normalize(value)
	}
	for heading, value := range row.Notes.Values() {
		if was, ok := old[Normalize(heading)]; ok && was != Normalize(value) {
			headings = append(headings, heading)
		}
	}
	slices.Sort(headings)
	return headings
}

func refuseRow(row *matchedRow, format string, args ...any) error {
	return refusal.Mark(row.Line.Errorf(format, args...))
}
