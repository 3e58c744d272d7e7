package fabric

import (
	"cmp"

	"github.com/ibsh/ibsh/mad"
)

// Width is the link's width. Where its ends disagree the lesser counts, as with Speed and State.
func (l Link) Width() Width { return lesserKnown(l.A.Width, l.B.Width) }

// Speed is the link's lane speed.
func (l Link) Speed() Speed { return lesserKnown(l.A.Speed, l.B.Speed) }

// State is the link's logical state.
func (l Link) State() mad.PortState { return lesserKnown(l.A.State, l.B.State) }

// BestWidth is the widest that both ends support and have enabled.
func (l Link) BestWidth() Width {
	return (l.A.WidthsSupported & l.A.WidthsEnabled & l.B.WidthsSupported & l.B.WidthsEnabled).Best()
}

// BestSpeed is the fastest that both ends support and have enabled.
func (l Link) BestSpeed() Speed {
	return (l.A.SpeedsSupported & l.A.SpeedsEnabled & l.B.SpeedsSupported & l.B.SpeedsEnabled).Best()
}

func lesserKnown[T Width | Speed | mad.PortState](a, b T) T { return cmp.Or(min(a, b), a, b) }
