/** The lines of a card beneath its title. */
export function SummaryFacts({ summary }: { summary: string }) {
  return (
    <ul class="summary-facts">
      {summary
        .split('\n')
        .slice(1)
        .map((fact) => (
          <li dir="auto">{fact}</li>
        ))}
    </ul>
  );
}
