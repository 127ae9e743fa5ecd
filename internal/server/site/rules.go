package site

import (
	"fmt"
	"strings"

	"turnir/internal/entry"
	"turnir/internal/game"
	"turnir/internal/server/web"
)

func (p results) rules(r *web.Request) (web.Reply, error) {
	c := r.Contest
	settings := web.Data{"Settings": c.Game.Settings(), "Rules": c.Rules, "Values": c.Rules.Values(nil)}
	data := web.Data{"Settings": settings, "Languages": languagesWithKits(c.Game), "HasPractice": false}
	if rules, ok := c.Rules.(game.InputRules); ok {
		data["HasPractice"] = len(rules.PracticeInputs()) > 0
	}
	page, _, err := p.boards.contestPage(r, "rules", "Rules", data)
	return page, err
}

func (results) inputs(r *web.Request) (web.Reply, error) {
	c := r.Contest
	if !c.HasInputs() {
		return nil, web.ErrNoPage
	}
	if !c.Published && !r.IsOrganiser() {
		return nil, forbidden(fmt.Sprintf("the %s are secret until the contest is published", c.Info().Inputs()))
	}
	file, err := c.InputsFile(r.Ctx, r.DB)
	if err != nil {
		return nil, err
	}
	inputs, err := c.Rules.(game.InputRules).ReadInputs("the database", strings.NewReader(file))
	return downloadOf(c.Info().Inputs(), inputs), err
}

func (results) practiceInputs(r *web.Request) (web.Reply, error) {
	rules, ok := r.Contest.Rules.(game.InputRules)
	if !ok || len(rules.PracticeInputs()) == 0 {
		return nil, web.ErrNoPage
	}
	return downloadOf("practice", rules.PracticeInputs()), nil
}

// downloadOf returns inputs in the form that a match reads: one file, or a zip of those that are files of their own.
func downloadOf(stem string, inputs []game.Input) web.Download {
	files := entry.Files{}
	for _, input := range inputs {
		if own, ok := input.(game.FileInput); ok {
			name, content := own.File()
			files[name] = content
		}
	}
	if len(files) > 0 {
		return web.Download{Name: stem + ".zip", Content: files.Pack()}
	}
	return web.Download{Name: stem + ".txt", Content: []byte(game.InputsFile(inputs))}
}
