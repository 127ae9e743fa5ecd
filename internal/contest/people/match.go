package people

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"turnir/internal/store"
)

// A matching works out which of a roster's rows are people who are known. Two rows are never
// one person, unless they are alike in every cell.
type matching struct {
	known   []store.User
	taken   []bool // by a row
	rows    []*matchedRow
	notices []string
}

type matchedRow struct {
	Row
	known *store.User
}

func (m *matching) notef(row *matchedRow, format string, args ...any) {
	m.notices = append(m.notices, row.Line.Errorf(format, args...).Error())
}

func (m *matching) match(rows []Row) error {
	if err := m.addRows(rows); err != nil {
		return err
	}
	m.pairUnique(m.unmatched(func(u store.User) string { return strings.ToLower(u.Name) }, true))
	m.pairUnique(m.unmatched(func(u store.User) string { return joinKey(u.Email, nameKey(u), notesKey(u)) }, false))
	m.pairUnique(m.unmatched(func(u store.User) string { return joinKey(u.Email, nameKey(u)) }, false))
	m.matchByEmail()
	return m.matchByName()
}

func (m *matching) addRows(rows []Row) error {
	lineOf, lineOfName := map[store.User]int{}, map[string]int{}
	for _, row := range rows {
		name := strings.ToLower(row.Name)
		if line, repeated := lineOf[row.User]; repeated {
			m.notef(&matchedRow{Row: row}, "it repeats line %d, and is taken for the same person; a namesake needs a class, an e-mail or a userName", line)
			continue
		}
		if line, repeated := lineOfName[name]; repeated && name != "" {
			return row.Line.Errorf("%s is on line %d too, with other details; keep one, or give each a userName of their own", name, line)
		}
		lineOf[row.User], lineOfName[name] = row.Line.Number, row.Line.Number
		m.rows = append(m.rows, &matchedRow{Row: row})
	}
	return nil
}

// nameKey is the same for a full name in any order and spelling.
func nameKey(u store.User) string {
	return strings.Join(slices.Sorted(slices.Values(plainWords(u.FullName))), " ")
}

func notesKey(u store.User) string { return Plain(string(u.Notes)) }

// joinKey returns nothing unless there is an e-mail.
func joinKey(email string, more ...string) string {
	if email == "" {
		return ""
	}
	return strings.ToLower(email) + "\n" + strings.Join(more, "\n")
}

// unmatched groups the rows and the users that are left by a key. A row that has a userName is known by that alone.
func (m *matching) unmatched(key func(store.User) string, byUserName bool) (rows map[string][]*matchedRow, users map[string][]int) {
	rows, users = map[string][]*matchedRow{}, map[string][]int{}
	for _, row := range m.rows {
		if k := key(row.User); k != "" && row.known == nil && (row.Name != "") == byUserName {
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

func (m *matching) pair(row *matchedRow, user int) { row.known, m.taken[user] = &m.known[user], true }

// pairUnique pairs each row with the user who is alone in having its key.
func (m *matching) pairUnique(rows map[string][]*matchedRow, users map[string][]int) {
	for k, alike := range users {
		if len(alike) == 1 && len(rows[k]) == 1 {
			m.pair(rows[k][0], alike[0])
		}
	}
}

// matchByEmail knows a person who has left out a middle name. An e-mail alone will not do, as siblings share one.
func (m *matching) matchByEmail() {
	rows, users := m.unmatched(func(u store.User) string { return joinKey(u.Email) }, false)
	within := func(a, b string) bool {
		return !slices.ContainsFunc(plainWords(a), func(word string) bool { return !slices.Contains(plainWords(b), word) })
	}
	for k, alike := range users {
		row, u := rows[k][0], m.known[alike[0]]
		if len(alike) == 1 && len(rows[k]) == 1 && (within(row.FullName, u.FullName) || within(u.FullName, row.FullName)) {
			m.pair(row, alike[0])
		}
	}
}

// matchByName tells namesakes apart by the roster's other columns.
func (m *matching) matchByName() error {
	m.pairUnique(m.unmatched(func(u store.User) string {
		if u.Notes == "" && u.Phone == "" {
			return ""
		}
		return fmt.Sprintln(nameKey(u), strings.ToLower(u.Email), u.Phone, notesKey(u))
	}, false))
	rows, users := m.unmatched(nameKey, false)
	// A roster in which most names are known is last year's again, with the classes moved on.
	// Another is a new class, in which a known name with other details is a namesake's.
	var familiar int
	for _, row := range m.rows {
		if row.known != nil || row.Name == "" && users[nameKey(row.User)] != nil {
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
func (m *matching) matchNamesakes(rows []*matchedRow, users []int, isUpdate bool) error {
	const mostPairs = 10_000
	if len(rows)*len(users) > mostPairs {
		return rows[0].Line.Errorf("too many people are named %s to tell which these are; give them their userNames", rows[0].FullName)
	}
	// Those who agree in every column go first, so that a row that differs cannot take their place.
	for _, mayDiffer := range []bool{false, true} {
		for _, row := range rows {
			if row.known != nil {
				continue
			}
			fits := slices.DeleteFunc(slices.Clone(users), func(i int) bool {
				u := m.known[i]
				hasOtherEmail := u.Email != "" && row.Email != "" && !strings.EqualFold(u.Email, row.Email)
				return m.taken[i] || hasOtherEmail || differences(u, row.User) != nil && (!mayDiffer || !isUpdate)
			})
			if len(fits) > 1 {
				return row.Line.Errorf("%s could be %s or %s; give the row its userName or its e-mail",
					row.FullName, m.known[fits[0]].Name, m.known[fits[1]].Name)
			} else if len(fits) == 1 {
				m.pair(row, fits[0])
				m.noteGuess(row, len(rows) > 1)
			}
		}
	}
	for _, row := range rows {
		if i := slices.IndexFunc(users, func(i int) bool { return !m.taken[i] }); i >= 0 && row.known == nil {
			m.notef(row, "%s is taken for another person than %s, whose details differ; if they are one, give the row that userName",
				row.FullName, m.known[users[i]].Name)
		}
	}
	return nil
}

func (m *matching) noteGuess(row *matchedRow, hasNamesakes bool) {
	const otherwise = "if that is another person, give the row a userName of its own"
	switch u, changed := row.known, differences(*row.known, row.User); {
	case u.Unconfirmed:
		m.notef(row, "%s is taken to be %s, who registered on the site as %s; %s",
			row.FullName, u.Name, u.Email, otherwise)
	case changed != nil:
		m.notef(row, "%s is taken to be %s, with a new %s; %s", row.FullName, u.Name, strings.Join(changed, " and "), otherwise)
	case hasNamesakes && u.Notes == "":
		m.notef(row, "of the rows for %s, this is taken to be %s; %s", row.FullName, u.Name, otherwise)
	}
}

// differences returns the headings under which a row and a user both have a value, and not the same.
func differences(u, row store.User) (headings []string) {
	old := map[string]string{}
	for heading, value := range u.Notes.Values() {
		old[Plain(heading)] = Plain(value)
	}
	for heading, value := range row.Notes.Values() {
		if was, ok := old[Plain(heading)]; ok && was != Plain(value) {
			headings = append(headings, heading)
		}
	}
	slices.Sort(headings)
	return headings
}
