package browse

import (
	"context"
	"encoding/base64"
	"fmt"
	"html"
	"strings"

	"github.com/dsh-cordon/cordon/internal/base/text"
	"github.com/dsh-cordon/cordon/internal/chrome"
)

const sheetStyle = `body { margin: 0; background: #d9dce1; color: #111; font: 22px/1.4 system-ui, sans-serif }
main { display: inline-grid; gap: 24px; padding: 24px; grid-template-columns: repeat(%d, max-content) }
b { display: block; margin-bottom: 6px } figure { margin: 0 } img { display: block }
.shot { position: relative; overflow: hidden; outline: 1px solid #777 }
.shot i { position: absolute; box-sizing: border-box; border: 3px solid #e5002b }
.shot u { position: absolute; padding: 0 5px; background: #e5002b; color: #fff; font: bold 16px/20px system-ui; text-decoration: none }
ol { grid-column: 1 / -1; width: 0; min-width: calc(100%% - 2em); margin: 0; padding-left: 2em; overflow-wrap: anywhere }`

// drawSheet lays the views side by side, light above dark, with each finding boxed and numbered.
func drawSheet(ctx context.Context, driver *chrome.Browser, views []view, findings []*Finding) ([]byte, error) {
	const maxListed = 30
	listed := findings[:min(len(findings), maxListed)]
	var page strings.Builder
	fmt.Fprintf(&page, "<!doctype html><style>"+sheetStyle+"</style><main>", len(views)/2)
	for _, v := range views {
		fmt.Fprintf(&page, `<figure><b>%s, %d px, %s</b><div class="shot"><img width="%[2]d" src="data:image/png;base64,%[4]s">`,
			v.name, v.Width, v.scheme, base64.StdEncoding.EncodeToString(v.png))
		var labels []chrome.Rect
		for number, finding := range listed {
			for _, box := range finding.places[v.String()] {
				label := chrome.Rect{X: min(max(box.X, 0), float64(v.Width-30)), Y: min(max(box.Y-20, 0), float64(v.Height-20))}
				for _, earlier := range labels {
					if max(label.X-earlier.X, earlier.X-label.X) < 22 && max(label.Y-earlier.Y, earlier.Y-label.Y) < 18 {
						label.X = earlier.X - 24
					}
				}
				labels = append(labels, label)
				fmt.Fprintf(&page,
					`<i style="left:%.0fpx;top:%.0fpx;width:%.0fpx;height:%.0fpx"></i><u style="left:%.0fpx;top:%.0fpx">%d</u>`,
					box.X, box.Y, box.Width, box.Height, max(0, label.X), label.Y, number+1)
			}
		}
		page.WriteString("</div></figure>")
	}
	page.WriteString("<ol>")
	for _, finding := range listed {
		fmt.Fprintf(&page, "<li>%s", html.EscapeString(text.Clip(text.Line(text.HideTokens(finding.String())), 300)))
	}
	page.WriteString("</ol></main>")
	ctx, cancel := limited(ctx, loadLimit)
	defer cancel()
	return driver.Draw(ctx, page.String(), "main")
}
