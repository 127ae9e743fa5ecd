package settings

import (
	"net/url"
	"slices"

	"turnir/internal/game"
)

// ValuesFromForm reads a game's settings from a form that has the fields of [FormOf].
func ValuesFromForm(g game.Game, form url.Values) game.Values {
	values := game.Values{Row: game.Row{}, Tables: map[string][]game.Row{}}
	for _, setting := range g.Settings() {
		if setting.Kind == game.Table {
			values.Tables[setting.Key] = rowsFromForm(setting, form)
		} else {
			values.Row[setting.Key] = form.Get(setting.FieldName())
		}
	}
	return values
}

// rowsFromForm leaves out the rows that are empty. A pasted file is a row of its own, after the others.
func rowsFromForm(table game.Setting, form url.Values) []game.Row {
	var typed, pasted []game.Row
	for _, part := range table.Parts {
		for i, value := range form[part.FieldName()] {
			if len(typed) <= i {
				typed = append(typed, game.Row{})
			}
			switch {
			case value == "":
			case part.Kind == game.File:
				pasted = append(pasted, game.Row{part.Key: value})
			default:
				typed[i][part.Key] = value
			}
		}
	}
	typed = slices.DeleteFunc(typed, func(row game.Row) bool { return len(row) == 0 })
	return append(typed, pasted...)
}

// A Form is a game's own part of the form of a contest's settings.
type Form struct {
	Tables  []FormTable
	Lines   []FormField    // of one line each
	Areas   []FormField    // that take a file's content
	Folders []game.Setting // that are sent apart from the form
}

// A FormTable has rows of the same fields.
type FormTable struct {
	game.Setting
	Rows [][]FormField
}

// A FormField is a setting with its value.
type FormField struct {
	game.Setting
	Value string
}

// IsNumber reports whether it takes a whole number.
func (f FormField) IsNumber() bool { return f.Kind == game.Number }

// FormOf lays a game's settings out for a form.
func FormOf(g game.Game, values game.Values) Form {
	var form Form
	for _, setting := range g.Settings() {
		switch setting.Kind {
		case game.Table:
			form.addTable(setting, values.Tables[setting.Key])
		case game.Folder:
			form.Folders = append(form.Folders, setting)
		case game.File:
			form.Areas = append(form.Areas, FormField{setting, values.Row[setting.Key]})
		default:
			form.Lines = append(form.Lines, FormField{setting, values.Row[setting.Key]})
		}
	}
	return form
}

func (f *Form) addTable(setting game.Setting, rows []game.Row) {
	var parts []game.Setting
	for _, part := range setting.Parts {
		if part.Kind != game.File {
			parts = append(parts, part)
			continue
		}
		area := FormField{Setting: part}
		if i := slices.IndexFunc(rows, func(row game.Row) bool { return row[part.Key] != "" }); i >= 0 {
			area.Value = rows[i][part.Key]
			rows = slices.Delete(slices.Clone(rows), i, i+1)
		}
		f.Areas = append(f.Areas, area)
	}
	table := FormTable{Setting: setting}
	spare := []game.Row{{}, {}} // room for more
	for _, row := range slices.Concat(rows, spare) {
		fields := make([]FormField, len(parts))
		for i, part := range parts {
			fields[i] = FormField{part, row[part.Key]}
		}
		table.Rows = append(table.Rows, fields)
	}
	f.Tables = append(f.Tables, table)
}
