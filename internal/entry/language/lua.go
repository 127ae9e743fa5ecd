package language

import (
	"fmt"
	"path"
	"strings"
)

var lua = &Language{
	ID: "lua", Name: "Lua",
	Extensions: []string{"lua"},
	Scripts:    true,
	delimiters: []delimiter{
		comment("--[[", "]]"), comment("--[=[", "]=]"), comment("--[==[", "]==]"), comment("--", "\n"), verbatim("[[", "]]"), quoted(`"`), quoted("'"),
	},
	imports: luaModules,
	class:   `\bfunction\s+%[1]s\s*[:.]|\b%[1]s\s*=\s*\{`,
	ByHand:  [2]string{"lua DRIVER.lua", "lua DRIVER.lua"},
	install: map[string]string{
		"linux": "sudo apt install lua5.4 lua-socket", "darwin": "brew install lua", "windows": "winget install DEVCOM.Lua",
	},
	find:    []finder{plain("-v", "lua5.4", "lua54", "lua", "lua5.3", "luajit")},
	recipes: []recipe{luaRecipe},
}

func luaModules(o *Outline, file, start string) (files []string) {
	for _, m := range o.statements(question{file, `\b(?:require|dofile|loadfile)[\s(,]*["']([^"'\n]+)`, true}) {
		module := strings.ReplaceAll(strings.TrimSuffix(string(m[1]), ".lua"), ".", "/")
		files = append(files, o.find(path.Join(start, module+".lua"), path.Clean(module+".lua"), path.Join(module, "init.lua"))...)
	}
	return files
}

func luaRecipe(t *Toolchain, p *Project) Recipe {
	const checker = "turnir-check"
	p.Files[checker] = []byte(`for _, file in ipairs(arg) do
  local compiled, problem = loadfile(file, "t")
  if not compiled then print(problem) os.exit(1) end
end`)
	modules := fmt.Sprintf("LUA_PATH=./%s/?.lua;;", path.Dir(p.Main))
	return Recipe{t.compile([]string{checker}, arguments(p.sources()...)), always(Command{t.Compiler, arguments(p.Main), []string{modules}})}
}
