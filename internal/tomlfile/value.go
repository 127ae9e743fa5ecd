package tomlfile

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// Text returns a value as text, whatever kind TOML took it for. A list has spaces between its items.
func Text(value any) string {
	switch value := value.(type) {
	case nil:
		return ""
	case time.Time:
		return value.Format(time.RFC3339Nano)
	case []any:
		items := make([]string, len(value))
		for i, item := range value {
			items[i] = Text(item)
		}
		return strings.Join(items, " ")
	case float64:
		// It keeps its point, since a reader may tell numbers apart by that.
		number := strconv.FormatFloat(value, 'f', -1, 64)
		if !strings.Contains(number, ".") {
			return number + ".0"
		}
		return number
	}
	return fmt.Sprint(value)
}
