//! What one source file defines, imports and names, read from its syntax.

use proc_macro2::{Spacing, TokenStream, TokenTree};
use std::collections::BTreeSet;
use syn::punctuated::Punctuated;
use syn::visit::{self, Visit};

/// The parts of `a::b::C`.
pub type RustPath = Vec<String>;

/// Code under `#[cfg(test)]` is left out. A module that is written inline counts as part of its file.
#[derive(Default)]
pub struct Outline {
    pub defined: BTreeSet<String>,
    /// What each `use` brings in, by the name that it goes by here.
    pub imported: Vec<(String, RustPath)>,
    pub globs: Vec<RustPath>,
    /// Every path in the code, and in each `use` that is no re-export.
    pub named: BTreeSet<RustPath>,
    /// The variables of the function that is being read, which hide items of the same name.
    variables: BTreeSet<String>,
    /// How many inline modules enclose what is being read.
    inline_depth: usize,
}

impl Outline {
    pub fn of(text: &str) -> Outline {
        let mut outline = Outline::default();
        let file = syn::parse_file(text).unwrap();
        outline.defined = file.items.iter().flat_map(names_defined_by).collect();
        outline.visit_file(&file);
        outline
    }

    fn name(&mut self, path: RustPath) {
        if path.len() > 1 || !self.variables.contains(&path[0]) {
            self.named.insert(self.seen_from_the_file(path));
        }
    }

    /// In an inline module, `super` is still this file.
    fn seen_from_the_file(&self, mut path: RustPath) -> RustPath {
        let inner = path.iter().take(self.inline_depth).take_while(|part| *part == "super").count();
        if inner > 0 {
            path.splice(..inner, ["self".to_string()]);
        }
        path
    }

    fn import(&mut self, tree: &syn::UseTree, mut path: RustPath, is_export: bool) {
        let (item, alias) = match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.import(&step.tree, path, is_export);
            }
            syn::UseTree::Group(group) => {
                for member in &group.items {
                    self.import(member, path.clone(), is_export);
                }
                return;
            }
            syn::UseTree::Glob(_) => {
                self.globs.push(self.seen_from_the_file(path.clone()));
                return self.name(path);
            }
            syn::UseTree::Name(name) => (&name.ident, None),
            syn::UseTree::Rename(rename) => (&rename.ident, Some(rename.rename.to_string())),
        };
        if item != "self" {
            path.push(item.to_string());
        }
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.imported.push((alias, self.seen_from_the_file(path.clone())));
        if !is_export {
            self.name(path);
        }
    }

    /// For a macro with a syntax of its own: finds what looks like a path, a type or a call.
    fn scan(&mut self, tokens: TokenStream) {
        let tokens: Vec<TokenTree> = tokens.into_iter().collect();
        let is_mark =
            |place: usize, mark| matches!(tokens.get(place), Some(TokenTree::Punct(p)) if p.as_char() == mark);
        let is_joined = |place: usize| matches!(&tokens[place], TokenTree::Punct(p) if p.spacing() == Spacing::Joint);
        let mut path = RustPath::new();
        for (place, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Group(group) => self.scan(group.stream()),
                TokenTree::Ident(_) if place > 0 && is_mark(place - 1, '.') => {}
                TokenTree::Ident(word) => {
                    path.push(word.to_string());
                    if is_mark(place + 1, ':') && is_joined(place + 1) {
                        continue;
                    }
                    let is_call = matches!(tokens.get(place + 1), Some(TokenTree::Group(_)));
                    let whole = std::mem::take(&mut path);
                    if whole.len() > 1 || is_call || whole[0].starts_with(char::is_uppercase) {
                        self.name(whole);
                    }
                }
                _ => {}
            }
        }
    }

    fn with_variables_of(&mut self, signature: &syn::Signature, body: &syn::Block) {
        let mut variables = Variables(self.variables.clone());
        variables.visit_signature(signature);
        variables.visit_block(body);
        let outer = std::mem::replace(&mut self.variables, variables.0);
        self.visit_signature(signature);
        self.visit_block(body);
        self.variables = outer;
    }
}

impl Visit<'_> for Outline {
    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        let is_export = !matches!(item.vis, syn::Visibility::Inherited);
        if !is_for_tests(&item.attrs) {
            self.import(&item.tree, RustPath::new(), is_export);
        }
    }

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        if !is_for_tests(&item.attrs) {
            self.inline_depth += 1;
            visit::visit_item_mod(self, item);
            self.inline_depth -= 1;
        }
    }

    fn visit_item_fn(&mut self, item: &syn::ItemFn) {
        if !is_for_tests(&item.attrs) {
            self.with_variables_of(&item.sig, &item.block);
        }
    }

    fn visit_impl_item_fn(&mut self, item: &syn::ImplItemFn) {
        if !is_for_tests(&item.attrs) {
            self.with_variables_of(&item.sig, &item.block);
        }
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.name(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        match call.parse_body::<syn::File>() {
            Ok(items) => self.visit_file(&items),
            Err(_) => self.scan(call.tokens.clone()),
        }
    }

    fn visit_attribute(&mut self, _: &syn::Attribute) {}

    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

struct Variables(BTreeSet<String>);

impl Visit<'_> for Variables {
    fn visit_pat_ident(&mut self, pattern: &syn::PatIdent) {
        self.0.insert(pattern.ident.to_string());
        visit::visit_pat_ident(self, pattern);
    }
}

fn is_for_tests(attributes: &[syn::Attribute]) -> bool {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.filter_map(|attribute| attribute.parse_args::<syn::Ident>().ok()).any(|word| word == "test")
}

fn names_defined_by(item: &syn::Item) -> Vec<String> {
    let name = match item {
        syn::Item::Const(item) => &item.ident,
        syn::Item::Enum(item) => &item.ident,
        syn::Item::Fn(item) => &item.sig.ident,
        syn::Item::Mod(item) if item.content.is_some() => &item.ident,
        syn::Item::Static(item) => &item.ident,
        syn::Item::Struct(item) => &item.ident,
        syn::Item::Trait(item) => &item.ident,
        syn::Item::Type(item) => &item.ident,
        syn::Item::Union(item) => &item.ident,
        syn::Item::Macro(syn::ItemMacro { ident: Some(name), .. }) => name,
        syn::Item::Macro(item) => return names_defined_through(&item.mac),
        _ => return Vec::new(),
    };
    vec![name.to_string()]
}

/// A macro defines the items that are written in it, or else each `Name` of a list of `Name = ...`.
fn names_defined_through(call: &syn::Macro) -> Vec<String> {
    if let Ok(pairs) = call.parse_body_with(Punctuated::<syn::MetaNameValue, syn::Token![,]>::parse_terminated) {
        return pairs.iter().filter_map(|pair| pair.path.get_ident()).map(ToString::to_string).collect();
    }
    let words: Vec<String> = call.tokens.clone().into_iter().map(|token| token.to_string()).collect();
    let definitions = words.windows(2).filter(|pair| ["enum", "struct", "static", "const"].contains(&pair[0].as_str()));
    definitions.map(|pair| pair[1].clone()).collect()
}
