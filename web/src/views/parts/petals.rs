use yew::prelude::*;

const PETALS: usize = 28;

/// Marigold petals, which fall over the board once.
pub fn petals() -> Html {
    html! {
        <div class="petals" aria-hidden="true">
            for index in 0..PETALS {
                // Multiples of two primes scatter them across the board and in time.
                <i style={format!("left:{}%;animation-delay:{}ms", index * 37 % 97, 400 + index * 173 % 1300)} />
            }
        </div>
    }
}
