package egress

import "testing"

func TestAnEntryCountsForPackingOrForTheRunningPluginButNotBoth(t *testing.T) {
	hosts := Hosts{"api.example", " pack=*.cdn.example:443", "pack=localhost:8080"}
	packing := hosts.ForPacking()
	if hosts.CheckReachable() != nil || !packing.Match("a.cdn.example", 443) || packing.Match("api.example", 443) ||
		hosts.Match("a.cdn.example", 443) || hosts.Match("pack=localhost", 8080) || len(hosts.LocalPorts()) != 0 {
		t.Error(hosts, packing)
	}
	for _, entry := range []string{"pack=", "pack=localhost", "pack=pack=a", "build=a", "pack=https://a/"} {
		if (Hosts{entry}).CheckReachable() == nil {
			t.Errorf("%s is accepted", entry)
		}
	}
}
