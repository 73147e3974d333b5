{% autoescape false %}
{% set roomy = "size: 22x26" if is_adult else "age: " ~ age %}
{% macro theme(name) %}{{ "# " if is_adult }}theme: {{ name }}{% endmacro %}
# A maze book. "bookgen build" makes it, and "bookgen serve" shows it as you edit.
title: {{ words.personal_title if name else words.title }}
{% if name %}
name: {{ name }} # stands wherever this file says $name, and in capitals for $NAME
{% endif %}
seed: 0 # change this, and every maze changes
page: letter # letter, a4, a5, 6x9in ...
language: en # en, de, es or fr
theme: {{ "plain" if is_adult else "animals" }} # plain, animals, space, ocean, dinosaurs, fairytale, vehicles, farm, birthday, winter, halloween, christmas
{% if is_adult %}
style: classic # for grown-ups; or playful
{% else %}
scene: true # each maze in a place of its own; false for plain pages
{% endif %}
layout: book # or booklet, to fold and staple
{% if is_adult %}
color: false # true for a colour printer
{% else %}
color: true # false makes it a colouring book
background: full # light keeps the ground white, and saves ink
{% endif %}

# A section is a group of mazes. Its keys line up under the first one.
sections:
  - title: {{ words.warm_up }}
    age: {{ younger if younger == age else younger ~ " to " ~ age }} # chooses the size; or write size: 10x12
    count: 4
    difficulty: {{ "medium" if is_adult else "easy" }} # easy, medium or hard
    route: winding # the answer wanders all over the maze
{% if name %}

  - title: {{ words.your_name }}
    age: {{ age }}
    text: $NAME # one maze in the shape of each letter
    {{ theme("fairytale") }}
{% endif %}

  - title: {{ words.shapes }}
    age: {{ age }}
    shape: [{{ "rabbit face, cat face, owl, dog face" if is_older else "heart, star, red apple, fish" }}] # any emoji or its name, or a picture file

  - title: {{ words.treasure }}
    {{ roomy }}
    collect: [💎, ⭐] # how many lie on the right path?
    route: winding
    {{ theme("ocean") }}
{% if reads %}

  - title: {{ words.secret }}
    {{ roomy }}
    word: {{ word }} # the right path spells it
    route: winding
    {{ theme("dinosaurs") }}
{% endif %}

  - title: {{ words.champions }}
    age: {{ age if age == older else age ~ " to " ~ older }}
    count: 5
    grid: [circle, hex, triangle, organic, square] # a list is taken in turn
    difficulty: hard
    route: winding
    {{ theme("space") }}
{%- endautoescape %}
