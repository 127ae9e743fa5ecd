package settings

import (
	"fmt"
	"io"
	"reflect"

	"turnir/internal/game"
	"turnir/internal/tomlfile"
)

// commonKeys are the keys of a contest's file that every game has.
type commonKeys struct {
	Name        string         `toml:"name"`
	Title       string         `toml:"title"`
	Description string         `toml:"description"`
	Season      any            `toml:"season"`
	Ladder      bool           `toml:"ladder"`
	Game        string         `toml:"game"`
	Entries     string         `toml:"entries"`
	Bots        []string       `toml:"bots"`
	Reference   []string       `toml:"reference"`
	Categories  *[]string      `toml:"categories"`
	Seed        any            `toml:"seed"`
	Deadline    any            `toml:"deadline"`
	Memory      any            `toml:"memory"`
	OwnSettings map[string]any `toml:"settings"`
}

// A file is a contest's file as it has been decoded.
type file struct {
	commonKeys
	values game.Values
	source tomlfile.File
}

// decodeFile decodes into a struct that is made for the settings, so that the
// decoder itself finds an unknown key or a value of the wrong kind, with its line.
func decodeFile(name string, in io.Reader, settings []game.Setting) (*file, error) {
	commonFields := reflect.VisibleFields(reflect.TypeFor[commonKeys]())
	decoded := reflect.New(reflect.StructOf(append(commonFields, fieldsFor(settings)...)))
	source, err := tomlfile.Read(name, in, decoded.Interface())
	if err != nil {
		return nil, err
	}
	f := &file{source: source, values: game.Values{Tables: map[string][]game.Row{}}}
	for i := range commonFields {
		reflect.ValueOf(&f.commonKeys).Elem().Field(i).Set(decoded.Elem().Field(i))
	}
	f.values.Row = rowOf(decoded.Elem(), settings)
	for name, value := range f.OwnSettings {
		f.values.Row[game.OwnPrefix+name] = tomlfile.Text(value)
	}
	for i, setting := range settings {
		if setting.Kind != game.Table {
			continue
		}
		for _, row := range decoded.Elem().FieldByName(fieldName(i)).Seq2() {
			f.values.Tables[setting.Key] = append(f.values.Tables[setting.Key], rowOf(row, setting.Parts))
		}
	}
	return f, nil
}

func fieldName(i int) string { return fmt.Sprint("Setting", i) }

func fieldsFor(settings []game.Setting) []reflect.StructField {
	fields := make([]reflect.StructField, len(settings))
	for i, setting := range settings {
		fields[i] = reflect.StructField{Name: fieldName(i), Tag: reflect.StructTag(fmt.Sprintf("toml:%q", setting.Key))}
		switch setting.Kind {
		case game.Word:
			fields[i].Type = reflect.TypeFor[any]()
		case game.Number:
			fields[i].Type = reflect.TypeFor[*int]()
		case game.File, game.Folder:
			fields[i].Type = reflect.TypeFor[string]()
		case game.Table:
			fields[i].Type = reflect.SliceOf(reflect.StructOf(fieldsFor(setting.Parts)))
		}
	}
	return fields
}

// rowOf returns the values in a struct that has [fieldsFor] the settings.
func rowOf(decoded reflect.Value, settings []game.Setting) game.Row {
	row := game.Row{}
	for i, setting := range settings {
		if value := decoded.FieldByName(fieldName(i)); setting.Kind != game.Table && !value.IsZero() {
			row[setting.Key] = tomlfile.Text(reflect.Indirect(value).Interface())
		}
	}
	return row
}
